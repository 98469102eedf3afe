;;; eglot-test.el --- Run by test_eglot.py, after the manual's recipe  -*- lexical-binding: t -*-

(require 'cl-lib)

(defun wait-for (what probe)
  "Poll until PROBE returns WHAT."
  (let ((deadline (+ (float-time) 40)))
    (while (not (equal (funcall probe) what))
      (when (> (float-time) deadline)
        (error "Waited for %S, but have %S" what (funcall probe)))
      (accept-process-output nil 0.05))))

(defun squiggles ()
  ;; In batch mode no idle timer starts a check.
  (flymake-start)
  (sort (mapcar (lambda (found)
                  (buffer-substring-no-properties (flymake-diagnostic-beg found)
                                                  (flymake-diagnostic-end found)))
                (flymake-diagnostics))
        #'string<))

(defun first-line ()
  (car (split-string (buffer-string) "\n")))

(defun choose-action (word title)
  (goto-char (point-min))
  (search-forward word)
  (cl-letf (((symbol-function 'completing-read) (lambda (&rest _) title)))
    (let ((last-nonmenu-event ?\r))
      (eglot-code-actions (- (point) (length word)) (point) nil t))))

(defun visit (file)
  (switch-to-buffer (find-file-noselect file))
  ;; `eglot-ensure' connects after the command that opened the file.
  (run-hooks 'post-command-hook)
  (wait-for t #'eglot-managed-p))

(visit "a.txt")
(wait-for '("blorptang" "recieve") #'squiggles)
(undo-boundary)
(choose-action "recieve" "Change to \"receive\"")
(wait-for "Now 😀 we receive mail." #'first-line)
(undo-boundary)
(undo)
(wait-for "Now 😀 we recieve mail." #'first-line)
(eglot--signal-textDocument/didChange)

(choose-action "blorptang" "Learn \"blorptang\" for me")
(wait-for '("recieve") #'squiggles)
(eglot-shutdown (eglot-current-server))
(set-buffer-modified-p nil)
(kill-buffer)
(visit "a.txt")
(wait-for '("recieve") #'squiggles)

(goto-char (point-min))
(execute-kbd-macro "A seperate ")
(wait-for "A separate Now 😀 we recieve mail." #'first-line)
(eglot-shutdown (eglot-current-server))
(message "All steps passed")
