champion_program(champion-engine champion-engine engine)
champion_program(champion champion arena coach guide CLI11::CLI11 nlohmann_json::nlohmann_json)
install(TARGETS champion champion-engine)

if(CHAMPION_WINDOW)
    champion_program(champion-chess champion-chess ui CLI11::CLI11)
    install(TARGETS champion-chess)
endif()
