@echo off
rem Double-click this to start Pattern Room and open it in the browser.
setlocal
title Pattern Room
rem Unlike cd, pushd also goes to a folder on the school's network.
pushd "%~dp0"
if not exist run goto still_zipped

rem Each is tried, since Windows has a python.exe of its own that only leads to its Store.
set "PYTHON="
call :try py -3
call :try python
call :try python3
rem Where its installer puts it, if it was told to leave the PATH alone.
for %%V in (315 314 313 312 311) do call :try "%LocalAppData%\Programs\Python\Python%%V\python.exe"
if not defined PYTHON goto no_python

call %PYTHON% run launch %*
if errorlevel 1 goto wait
popd
exit /b 0

:try
if defined PYTHON exit /b
call %* -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>&1
if "%errorlevel%"=="0" set PYTHON=%*
exit /b

:still_zipped
echo Unzip Pattern Room first: right-click the ZIP file, and choose Extract All.
echo Then double-click this file in the new folder.
goto wait

:no_python
echo Pattern Room needs Python 3.11 or newer, which is free.
echo Get it from https://www.python.org/downloads/ and then double-click this file again.

:wait
echo.
pause
popd
exit /b 1
