;;; ispell-test.el --- Emacs's own spelling commands on spellwright-ispell  -*- lexical-binding: t -*-

(require 'cl-lib)
(require 'flyspell)

(defun marked-words ()
  (let ((overlays (cl-remove-if-not #'flyspell-overlay-p (overlays-in (point-min) (point-max)))))
    (mapcar (lambda (overlay) (buffer-substring-no-properties (overlay-start overlay) (overlay-end overlay)))
            (cl-sort overlays #'< :key #'overlay-start))))

(defun expect (actual expected)
  (unless (equal actual expected)
    (error "Expected %S, but got %S" expected actual)))

(defconst sample "Now 😀 the café doesn't recieve colour mail, and isn’t a blorptang.\n")

;; A small region goes word by word through -a, and a large one through -l.
(dolist (flyspell-large-region '(nil 1))
  (with-temp-buffer
    (insert sample)
    (text-mode)
    (flyspell-mode)
    (flyspell-buffer)
    (expect (marked-words) '("recieve" "blorptang"))))

(with-temp-buffer
  (insert "(setq recieve \"a seperate one\") ; wait untill then\n")
  (emacs-lisp-mode)
  (font-lock-ensure)
  (flyspell-prog-mode)
  (flyspell-buffer)
  (expect (marked-words) '("seperate" "untill")))

;; The first guess for the first word, and the second saved with `i'.
(with-temp-buffer
  (insert sample)
  (text-mode)
  (let ((unread-command-events (list ?0 ?i))
        (ispell-silently-savep t))
    (switch-to-buffer (current-buffer))
    (ispell-buffer))
  (expect (buffer-string) (string-replace "recieve" "receive" sample)))

;; A reply shows that the word is saved, before a new dictionary ends the process.
(with-temp-buffer
  (insert "blorptang")
  (flyspell-mode)
  (flyspell-buffer)
  (expect (marked-words) nil))

(with-temp-buffer
  (insert "Die Größe der Bäume ist gespiechert.\n")
  (ispell-change-dictionary "de_DE")
  (flyspell-mode)
  (flyspell-buffer)
  (expect (marked-words) '("gespiechert")))

(message "All steps passed")
