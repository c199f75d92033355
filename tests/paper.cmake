champion_tests(sounds USES sounds)
champion_tests(print WINDOW USES print Qt6::PrintSupport)
champion_tests(manual WINDOW USES manual Qt6::Test)
