champion_program(champion-engine champion-engine engine)
champion_program(champion champion arena CLI11::CLI11 nlohmann_json::nlohmann_json)
