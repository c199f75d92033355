champion_layer(view2d USES view LIBRARIES Qt6::Svg)
file(GLOB piece_drawings CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/content/pieces/*/*.svg)
qt_add_resources(view2d pieces PREFIX / BASE ${PROJECT_SOURCE_DIR}/content FILES ${piece_drawings})
