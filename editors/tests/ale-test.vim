" Corrects the first finding and learns the second, through ALE's own commands.

function s:Marked() abort
  return map(getloclist(0), {_, found -> getline(found.lnum)[found.col - 1 :]->matchstr('^\a*')})
endfunction

function s:Await(Probe, expected) abort
  let start = reltime()
  while a:Probe() != a:expected
    if reltimefloat(reltime(start)) > str2nr($PATIENCE)
      throw printf('waited for %s, but have %s', string(a:expected), string(a:Probe()))
    endif
    sleep 30m
  endwhile
endfunction

" Looks up the action's number first, so that the keys can wait for the menu.
function s:Choose(title) abort
  ALENextWrap
  let titles = []
  call ale#codefix#Execute(0, {_, actions -> extend(titles, map(actions, 'v:val[1].title'))})
  call s:Await({-> count(titles, a:title)}, 1)
  call feedkeys(index(titles, a:title) + 1 . "\<CR>", 't')
  ALECodeAction
endfunction

try
  ALELint
  call s:Await(function('s:Marked'), ['recieve', 'blorptang'])
  call s:Choose('Change to "receive"')
  call s:Await({-> getline(1)}, 'Now 😀 we receive mail.')
  ALELint
  call s:Await(function('s:Marked'), ['blorptang'])
  call s:Choose('Learn "blorptang" for me')
  call s:Await(function('s:Marked'), [])
  write
catch
  call writefile([v:exception, v:throwpoint], '/dev/stderr', 'a')
  cquit
endtry
quitall
