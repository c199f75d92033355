# The layers, from the bottom up. docs/architecture.md says what each is for.

champion_layer(base LIBRARIES fmt::fmt tl::expected)
champion_layer(rules USES base)
champion_layer(board USES rules)

if(NOT CHAMPION_WINDOW)
    return()
endif()

champion_layer(view USES board LIBRARIES Qt6::Gui)
