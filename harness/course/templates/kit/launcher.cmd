@echo off
rem Runs bigfish by this course's rules, on Windows.
setlocal DisableDelayedExpansion

set "bigfish_start=%~dp0bigfish-kit\tool\start.js"
if not exist "%bigfish_start%" set "bigfish_start=%~dp0tool\start.js"
if not exist "%bigfish_start%" (
  echo bigfish cannot find its tool folder. Extract the whole kit, and keep its files together. 1>&2
  exit /b 2
)

rem Only the PATH is searched: cmd would start a student's Node.js in this folder in place of Node.
set "bigfish_node="
for %%n in (node.bat node.cmd node.exe) do if not "%%~$PATH:n"=="" set "bigfish_node=%%~$PATH:n"
if not defined bigfish_node (
  echo bigfish needs Node.js __NODE__ or later, which is not installed. Get it from https://nodejs.org 1>&2
  exit /b 2
)
call "%bigfish_node%" -e "__NODE_TEST__"
if errorlevel 1 (
  echo bigfish needs Node.js __NODE__ or later, and this one is older. Get it from https://nodejs.org 1>&2
  exit /b 2
)

rem With "call", cmd would read the arguments a second time, and change those that hold a caret or a percent sign.
"%bigfish_node%" "%bigfish_start%" %*
exit /b %errorlevel%
