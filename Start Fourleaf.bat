@echo off
rem Double-click this on Windows. It sets Fourleaf up, starts it, and opens it in the browser.
setlocal
title Fourleaf
rem From here on paths are relative, so no character in the folder's name can upset cmd.
pushd "%~dp0"
if not exist scripts\launch.py goto inside_zip

set FOUND=
set OLD=
if defined PYTHON call :consider "%PYTHON%"
rem First the version that launch.py advises when a newer one lacks a package.
call :consider py -3.14
call :consider py -3
call :consider python
call :consider python3
if defined FOUND goto start
if defined OLD echo fourleaf: the Python on this computer is too old. Python 3.11 or later is needed.
if not defined OLD echo fourleaf: Python is not installed. The "python" that comes with Windows only opens the Store.
echo Install it from https://www.python.org/downloads/, and start Fourleaf again.
goto failed

:start
call %FOUND% scripts\launch.py serve --open %*
if not "%errorlevel%"=="0" goto failed
popd
exit /b 0

:inside_zip
echo fourleaf: the rest of its folder is missing, as it is when started inside the ZIP file.
echo Right-click the ZIP file, choose "Extract All", and start Fourleaf in the new folder.

:failed
popd
pause
exit /b 1

rem Sets FOUND to the first command that runs a Python new enough. Given arguments, the Store's
rem stand-in opens nothing, and exits with 9009.
:consider
if defined FOUND exit /b
call %* -c "import sys" <nul >nul 2>&1
if not "%errorlevel%"=="0" exit /b
call %* -c "import sys; sys.exit(sys.version_info < (3, 11))" <nul >nul 2>&1
if "%errorlevel%"=="0" set FOUND=%*
if not defined FOUND set OLD=yes
exit /b
