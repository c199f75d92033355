// Runs tests inside a QApplication.

#include <gtest/gtest.h>

#include <QApplication>
#include <optional>

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    std::optional<QApplication> application;
    if (!GTEST_FLAG_GET(list_tests)) { // Listing must work with no display.
        application.emplace(argc, argv);
    }
    return RUN_ALL_TESTS();
}
