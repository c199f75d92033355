# The tests of the engine, of what speaks to engines, and of what trains the network.

champion_tests(uci USES uci)

champion_tests(engine USES engine arbiter)
add_dependencies(engine-tests champion-engine)

champion_tests(arena USES arena nlohmann_json::nlohmann_json)
add_dependencies(arena-tests champion champion-engine)

champion_tests(training USES training)

if(NOT TARGET os-tests)
    champion_tests(os USES os)
endif()
