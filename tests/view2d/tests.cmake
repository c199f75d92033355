champion_tests(view2d WINDOW USES view2d)
