# The tests of the engine, of what speaks to engines, and of what trains the network.

champion_tests(uci USES uci)

champion_tests(engine USES engine arbiter)
add_dependencies(engine-tests champion-engine)

champion_tests(arena USES arena nlohmann_json::nlohmann_json)
add_dependencies(arena-tests champion champion-engine)

champion_tests(training USES training)

# Chance would not find the protocol's words, so its fuzzers start from a real conversation.
foreach(name uci_commands engine_output)
    configure_file(fuzz/conversation.txt ${PROJECT_BINARY_DIR}/corpus/${name}/conversation COPYONLY)
endforeach()
