<?xml version="1.0" encoding="UTF-8"?>
<!-- The shared database already knows PGN, as application/vnd.chess-pgn. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-chess-fen">
    <comment>Chess position</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.fen"/>
  </mime-type>
  <mime-type type="application/x-chess-epd">
    <comment>Chess positions</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.epd"/>
  </mime-type>
</mime-info>
