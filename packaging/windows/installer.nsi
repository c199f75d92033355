; The installer. It is for one user, and so needs no administrator. scripts/windows defines:
;   VERSION    the program's version
;   FILES      the folder of everything to install
;   DELETIONS  a file of commands that delete those files, and no others
;   ICON       the icon
;   OUTPUT     the installer to write

Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define NAME "Champion Chess"
!define PROGRAM "$INSTDIR\champion-chess.exe"
!define FILE_TYPE "ChampionChess.pgn"
!define CLASSES "Software\Classes"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\ChampionChess"

Name "${NAME}"
BrandingText "${NAME} ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "${NAME} will be removed. Your games, settings and progress will stay."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Windows lets nobody write to a program that is running, so half of the files would be left.
!macro WaitUntilClosed
    ${DoWhile} ${FileExists} "${PROGRAM}"
        ClearErrors
        FileOpen $0 "${PROGRAM}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONINFORMATION "Please close ${NAME} first." /SD IDCANCEL IDCANCEL`
            Abort "${NAME} is still open."
        ${EndIf}
    ${Loop}
!macroend

!macro TellTheShellOfFileTypes
    System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)' ; SHCNE_ASSOCCHANGED
!macroend

Section
    !insertmacro WaitUntilClosed
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${PROGRAM}"

    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "Chess games"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" '"${PROGRAM}",0'
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"${PROGRAM}" "%1"'
    WriteRegStr HKCU "${CLASSES}\.pgn\OpenWithProgids" "${FILE_TYPE}" ""
    ; If another program opens PGN files already, it goes on doing so, and we are under "Open with".
    ReadRegStr $0 HKCR ".pgn" ""
    ${If} $0 == ""
        WriteRegStr HKCU "${CLASSES}\.pgn" "" "${FILE_TYPE}"
    ${EndIf}
    !insertmacro TellTheShellOfFileTypes

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "${NAME}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
    ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed
    !include "${DELETIONS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\${NAME}.lnk"

    ReadRegStr $0 HKCU "${CLASSES}\.pgn" ""
    ${If} $0 == "${FILE_TYPE}"
        DeleteRegValue HKCU "${CLASSES}\.pgn" ""
    ${EndIf}
    DeleteRegValue HKCU "${CLASSES}\.pgn\OpenWithProgids" "${FILE_TYPE}"
    DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    !insertmacro TellTheShellOfFileTypes
SectionEnd
