champion_tests(view3d WINDOW USES view3d)
