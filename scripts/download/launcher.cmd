@echo off
title Topboard
if not exist "%~dp0program\node.exe" goto zipped
"%~dp0program\node.exe" "%~dp0program\dist\launcher.js" LAUNCHER_FLAGS %*
if errorlevel 1 goto failed
exit /b 0

:zipped
echo Unzip the download first: right-click the zip file, and choose "Extract All".
echo Then open this file in the new folder.
echo.
echo Commencez par extraire le fichier zip : clic droit, puis "Extraire tout".
echo Ouvrez ensuite ce fichier dans le nouveau dossier.

:failed
echo.
pause
exit /b 1
