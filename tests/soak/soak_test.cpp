// CHAMPION_SOAK_MINUTES makes it a long run, and CHAMPION_SOAK_SEED another one.

#include "desktop/ui/shell/launch.h"
#include "errands.h"
#include "monkey.h"
#include "saboteur.h"
#include "support/folders.h"
#include "vital_signs.h"
#include "window_support/waiting.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <QApplication>
#include <QClipboard>
#include <QPixmapCache>
#include <QTest>

namespace champion::test {
namespace {

/// What belongs to one profile, and is made again for the next, as the program does it.
struct ProfileWindow {
    ProfileWindow(const ScratchFolder& home, const os::Path& engine, std::uint64_t seed)
        : services({home / "state", home / "data", home / "config", home / "cache"}, engine),
          window(ui::open_window(services, {})),
          monkey(*window, home / "files", seed) {}

    services::Services services;
    std::unique_ptr<ui::MainWindow> window;
    Monkey monkey;
};

class Soak : public testing::Test {
protected:
    void SetUp() override {
        std::filesystem::create_directory(home / "files");
        std::filesystem::copy(case_file("pgn/nested-variations.pgn"), home / "files/one.pgn");
        std::filesystem::copy(case_file("pgn/bad-game-in-middle.pgn"), home / "files/many.pgn");
        std::filesystem::copy(case_file("pgn/illegal-castling.pgn"), home / "files/faulty.pgn");
        write_file(home / "files/puzzles.csv",
                   "a,6k1/5ppp/8/8/8/8/r7/3R2K1 b - - 0 1,a2a3 d1d8,600,80,90,9,mateIn1,,\n");
        open_window();
    }

    /// Until it is open there is no window to be kept waiting, so a launch is timed apart.
    void open_window() {
        longest_launch = std::max(longest_launch, watchdog.excuse([this] {
            open.emplace(home, saboteur.engine(), random.next());
            open->services.library_jobs.use_server(errands.server());
            profiles_opened.insert(open->services.profiles.current());
            ASSERT_TRUE(QTest::qWaitForWindowActive(open->window.get(), 60'000));
        }));
    }

    void wait(int milliseconds) {
        QTest::qWait(milliseconds);
        if (!open->services.profiles.is_switching() || open->window->isVisible()) {
            return;
        }
        if (keeps_its_window) {
            open->services.profiles.stay();
            open->window->show();
        } else {
            open_window();
        }
    }

    std::string_view do_something() {
        const int steps_between_errands = steps < 600 ? 40 : 150;
        if (++steps % steps_between_errands == 0) {
            return errands.run(open->services);
        }
        return random.chance(0.02) ? saboteur.strike(open->services.roster) : open->monkey.act();
    }

    void take_a_step() {
        const std::string_view deed = do_something();
        ++tally[deed];
        ++steps_in[open->window->places().name()];
        watchdog.note(fmt::format("step {} ({})", steps, deed));
        wait(random.chance(0.03) ? 400 : static_cast<int>(random.below(15)));
    }

    bool has_done_everything() {
        using enum ui::Places::Name;
        return steps >= 600 && errands.most_downloaded() > 0 && profiles_opened.size() > 1 &&
               tally.contains("engine killed") && tally.contains("engine stopped") &&
               std::min({steps_in[play], steps_in[learn], steps_in[train], steps_in[analyse],
                         steps_in[games]}) >= 50;
    }

    /// It ends at rest, with a check that the window still plays.
    void run_for(Duration length) {
        for (const Instant end = current_instant() + length;
             !has_done_everything() || current_instant() < end;) {
            take_a_step();
        }
        come_to_rest();
        EXPECT_TRUE(still_plays_chess()) << state_of_play();
    }

    /// A window grows until all its parts have been used, so those of different ages cannot be
    /// compared. What they leave behind them can.
    std::vector<double> megabytes_between_windows(Duration length) {
        std::vector<double> readings(readings_in_a_half);
        for (double& megabytes : readings) {
            run_for(length / readings_in_a_half);
            watchdog.excuse([&] {
                open.reset();
                megabytes = megabytes_without_pictures();
            });
            open_window();
        }
        return readings;
    }

    std::vector<double> megabytes_in_one_window(Duration length) {
        keeps_its_window = true;
        std::vector<double> readings(readings_in_a_half);
        for (double& megabytes : readings) {
            run_for(length / readings_in_a_half);
            megabytes = megabytes_without_pictures();
        }
        return readings;
    }

    static double megabytes_without_pictures() {
        QApplication::clipboard()->clear(); // It may hold a picture of the board.
        QPixmapCache::clear();
        return megabytes_in_use();
    }

    /// The 3D view alone holds more than all the rest, so figures can be compared only in one
    /// state: a new game on a flat board of one size and look, with nothing else open.
    void come_to_rest() {
        wait(1500); // A change of profile may be under way.
        open->monkey.close_all_but_the_window();
        watchdog.note("coming to rest");
        open->window->showNormal();
        open->window->resize(1000, 700);
        begin_a_game(Color::white);
        for (const profile::View view : {profile::View::solid, profile::View::flat}) {
            open->services.settings.change(
                [view](profile::Settings& settings) { settings = {.view = view}; });
            wait(1500);
        }
    }

    void begin_a_game(Color user) {
        saboteur.put_back_the_real_engine();
        open->window->places().go_to(ui::Places::Name::play);
        open->services.host.begin(
            play::new_record(Position(), Variant::standard, {.first_player = user}, "2026.01.01"));
    }

    bool still_plays_chess() {
        begin_a_game(Color::black);
        return eventually([&] {
            QTest::qWait(200);
            // An engine that never says hello is taken to be loading, until its notice is
            // cancelled.
            if (const services::Notice* notice = open->services.notices.current();
                notice != nullptr && !notice->card.buttons.empty()) {
                open->services.notices.answer(Button(notice->card.buttons.back()));
            }
            open->services.host.send(play::event::LetComputerMove{});
            return open->services.host.match().display().listed_nodes() == 2;
        });
    }

    std::string state_of_play() const {
        const play::Match& match = open->services.host.match();
        return fmt::format("Nodes: {}, listed: {}, thinking: {}, changing profile: {}. Card: {}",
                           match.game().tree.size(), match.display().listed_nodes(),
                           match.is_thinking(), open->services.profiles.is_switching(),
                           match.display().card().value_or(Card()).text.english());
    }

    static constexpr int readings_in_a_half = 5;

    int seed = number_from_environment("CHAMPION_SOAK_SEED", 1);
    Random random{static_cast<std::uint64_t>(seed)};
    Watchdog watchdog{60s};
    ScratchFolder home;
    ScratchCache engines_cache;
    Saboteur saboteur{home.path(), random.next()};
    Errands errands{home / "files", random.next()};
    std::optional<ProfileWindow> open;
    std::set<profile::ProfileId> profiles_opened;
    std::map<std::string_view, int> tally;
    std::map<ui::Places::Name, int> steps_in;
    Duration longest_launch{};
    int steps = 0;
    bool keeps_its_window = false; ///< Every change of profile is called off.
};

/// Until the second reading it is still meeting new things, such as fonts and puzzles.
void expect_no_growth(std::string_view where, const std::vector<double>& megabytes) {
    fmt::print("Megabytes in use {}: {:.1f}\n", where, fmt::join(megabytes, ", "));
    const double lowest = *std::min_element(megabytes.begin() + 1, megabytes.end());
    EXPECT_LT(megabytes.back(), lowest * 1.1) << where;
}

TEST(Watchdog, reports_a_stall_with_the_deed_before_it) {
    Watchdog watchdog(60s);
    watchdog.note("sleeping");
    std::this_thread::sleep_for(Watchdog::longest_allowed + 100ms);
    ASSERT_TRUE(eventually([&] { return !watchdog.stalls().empty(); }));
    EXPECT_THAT(watchdog.stalls().front(), testing::EndsWith("ms after sleeping"));
}

TEST_F(Soak, an_engine_that_was_stuck_in_its_greeting_is_got_rid_of) {
    saboteur.replace_with("exec sleep 600");
    open_window();
    open->services.host.send(play::event::SwitchSides{});
    ASSERT_TRUE(eventually([&] { return open->services.notices.current() != nullptr; }));
    EXPECT_TRUE(still_plays_chess()) << state_of_play();
}

TEST_F(Soak, the_window_outlasts_random_input_and_failing_engines) {
    const std::chrono::minutes length(number_from_environment("CHAMPION_SOAK_MINUTES", 0));
    if (length >= std::chrono::minutes(10)) {
        expect_no_growth("between windows", megabytes_between_windows(Duration(length) / 2));
        expect_no_growth("in one window", megabytes_in_one_window(Duration(length) / 2));
    } else {
        run_for(length);
    }
    fmt::print("Seed {}, {} steps in {} profiles: {}\n", seed, steps, profiles_opened.size(),
               tally);
    fmt::print("The longest stall was {} ms, and the longest launch or change of profile {} ms.\n",
               watchdog.longest_stall() / 1ms, longest_launch / 1ms);
    // The run in ./check shares the machine with other tests, so only a run of its own is timed.
    if (length > 0min && !is_sanitized()) {
        EXPECT_THAT(watchdog.stalls(), testing::IsEmpty());
    }
}

} // namespace
} // namespace champion::test
