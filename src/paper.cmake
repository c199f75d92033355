champion_layer(sounds USES base)
champion_layer(print USES game view2d LIBRARIES Qt6::Gui)

champion_layer(manual QT LIBRARIES Qt6::Svg Qt6::Widgets)
file(GLOB manual_files CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/content/help/*.md ${PROJECT_SOURCE_DIR}/content/icons/*.svg)
qt_add_resources(manual manual_files PREFIX / BASE ${PROJECT_SOURCE_DIR}/content
    FILES ${manual_files})
