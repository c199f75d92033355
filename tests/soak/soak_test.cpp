// CHAMPION_SOAK_MINUTES makes it a long run, and CHAMPION_SOAK_SEED another one.

#include "monkey.h"
#include "saboteur.h"
#include "support/folders.h"
#include "ui/launch.h"
#include "vital_signs.h"
#include "window_support/waiting.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <QApplication>
#include <QTest>

namespace champion::test {
namespace {

class Soak : public testing::Test {
protected:
    void SetUp() override {
        std::filesystem::create_directory(home / "files");
        std::filesystem::copy(case_file("pgn/nested-variations.pgn"), home / "files/one.pgn");
        std::filesystem::copy(case_file("pgn/bad-game-in-middle.pgn"), home / "files/many.pgn");
        std::filesystem::copy(case_file("pgn/illegal-castling.pgn"), home / "files/faulty.pgn");
        write_file(home / "files/puzzles.csv",
                   "a,6k1/5ppp/8/8/8/8/r7/3R2K1 b - - 0 1,a2a3 d1d8,600,80,90,9,mateIn1,,\n");
        ASSERT_TRUE(QTest::qWaitForWindowActive(window.get(), 60'000));
    }

    void take_a_step() {
        ++tally[random.chance(0.02) ? saboteur.strike() : monkey.act()];
        ++steps_in[window->places().name()];
        QTest::qWait(random.chance(0.03) ? 400 : static_cast<int>(random.below(15)));
        memory.push_back(megabytes_in_use());
    }

    /// Lessons, tables and pictures come and go, so it is the floor that must not rise.
    double least_memory_in_quarter(std::size_t quarter) const {
        const std::size_t length = memory.size() / 4;
        return std::ranges::min(std::span(memory).subspan((quarter - 1) * length, length));
    }

    bool still_plays_chess() {
        saboteur.put_back_the_real_engine();
        window->places().go_to(ui::Places::Name::play);
        services.host.begin(play::new_record(Position(), Variant::standard,
                                             {.first_player = Color::black}, "2026.01.01"));
        return eventually([&] {
            QTest::qWait(200);
            services.host.send(play::event::LetComputerMove{});
            return services.host.match().listed_nodes() == 2;
        });
    }

    int seed = number_from_environment("CHAMPION_SOAK_SEED", 1);
    Random random{static_cast<std::uint64_t>(seed)};
    ScratchFolder home;
    ScratchCache engines_cache;
    Saboteur saboteur{home.path(), random.next()};
    platform::Services services{{home / "state", home / "data", home / "config", home / "cache"},
                                saboteur.engine()};
    std::unique_ptr<ui::MainWindow> window = ui::open_window(services, {});
    Monkey monkey{*window, home / "files", random.next()};
    std::map<std::string_view, int> tally;
    std::map<ui::Places::Name, int> steps_in;
    std::vector<double> memory;
};

TEST_F(Soak, the_window_outlasts_random_input_and_failing_engines) {
    const std::chrono::minutes length(number_from_environment("CHAMPION_SOAK_MINUTES", 0));
    const Watchdog watchdog(60s);
    const auto has_been_everywhere = [&] {
        using enum ui::Places::Name;
        return std::min({steps_in[play], steps_in[learn], steps_in[review]}) >= 50;
    };
    for (const Instant end = current_instant() + length;
         memory.size() < 600 || !has_been_everywhere() || current_instant() < end;) {
        take_a_step();
    }
    fmt::print("Seed {}, {} steps: {}\nThe longest wait for the window was {} ms.\n", seed,
               memory.size(), tally, watchdog.longest_wait() / 1ms);
    fmt::print("The least memory in use in each quarter: {:.0f}, {:.0f}, {:.0f} and {:.0f} MB.\n",
               least_memory_in_quarter(1), least_memory_in_quarter(2), least_memory_in_quarter(3),
               least_memory_in_quarter(4));
    EXPECT_TRUE(still_plays_chess());
    if (length >= std::chrono::minutes(10)) { // Until then it is still meeting new things.
        EXPECT_LT(least_memory_in_quarter(4), least_memory_in_quarter(2) * 1.1);
    }
}

} // namespace
} // namespace champion::test
