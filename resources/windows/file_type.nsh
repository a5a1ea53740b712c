; The .lightsout file type, for the installer and the uninstaller that CPack writes.

!macro TellTheShell
    System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)' ; associations changed
!macroend

!macro AddFileType
    WriteRegStr SHCTX "Software\Classes\.lightsout" "" "LightsOut.Puzzle"
    WriteRegStr SHCTX "Software\Classes\LightsOut.Puzzle" "" "Lights Out puzzle"
    WriteRegStr SHCTX "Software\Classes\LightsOut.Puzzle\DefaultIcon" "" "$INSTDIR\lightsout.exe,0"
    WriteRegStr SHCTX "Software\Classes\LightsOut.Puzzle\shell\open\command" "" '"$INSTDIR\lightsout.exe" --open "%1"'
    !insertmacro TellTheShell
!macroend

!macro RemoveFileType
    DeleteRegKey SHCTX "Software\Classes\.lightsout"
    DeleteRegKey SHCTX "Software\Classes\LightsOut.Puzzle"
    !insertmacro TellTheShell
!macroend
