@"%~dp0program\node.exe" "%~dp0program\dist\topboard.js" %*
