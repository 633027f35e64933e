@echo off
rem Runs bigfish by this course's rules, on Windows.
setlocal
set "tool=%~dp0tool"

where node >nul 2>nul
if errorlevel 1 (
  echo bigfish needs Node.js __NODE__ or later, which is not installed. Get it from https://nodejs.org 1>&2
  exit /b 2
)
call node -e "__NODE_TEST__"
if errorlevel 1 (
  echo bigfish needs Node.js __NODE__ or later, and this one is older. Get it from https://nodejs.org 1>&2
  exit /b 2
)
if not exist "%tool%\dist\bigfish.js" (
  echo bigfish cannot find its tool folder. Extract the whole kit, and keep its files together. 1>&2
  exit /b 2
)

set "config="
for %%c in (check run grade) do if "%~1"=="%%c" set config=--config "%tool%\bigfish.yaml"
call node "%tool%\dist\bigfish.js" %* %config%
exit /b %errorlevel%
