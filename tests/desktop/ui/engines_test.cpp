// Other engines in the window. Each case wraps Debian's Stockfish.

#include "cards.h"
#include "desktop/ui/engines/engines_dialog.h"
#include "desktop/ui/play/player_card.h"
#include "window_fixture.h"

#include <QSignalSpy>
#include <QSpinBox>
#include <QTest>

namespace champion::ui {
namespace {

using testing::HasSubstr;

class OtherEngines : public InWindow {
protected:
    void SetUp() override {
        qputenv("HOME", QByteArray::fromStdString(home.path()));
        launch();
    }

    void play_against(const std::filesystem::path& engine) {
        services->host.send(play::event::Reseat{{.engine = engine}});
        type_moves("e4");
    }
    bool replies() {
        return test::eventually([&] { return match().live_game().line().moves().size() == 2; });
    }
    bool opponent_is(const QString& words) {
        return test::eventually([&] {
            return std::ranges::any_of(
                window->findChildren<PlayerCard*>(),
                [&](const PlayerCard* card) { return card->facts().status == words; });
        });
    }
    std::filesystem::path script(const std::string& body) {
        test::write_file(home / "engine", "#!/bin/sh\n" + body + '\n');
        std::filesystem::permissions(home / "engine", std::filesystem::perms::owner_all);
        return home / "engine";
    }
};

TEST_P(OtherEngines, one_that_loads_slowly_is_shown_and_then_plays) {
    play_against(test::case_file("engines/slow-engine.sh"));
    ASSERT_TRUE(
        shows_card(*window, services->notices, Telling::progress, "slow-engine.sh is loading"));
    EXPECT_TRUE(replies());
    EXPECT_EQ(services->notices.current(), nullptr);
}

TEST_P(OtherEngines, a_slow_start_can_be_cancelled) {
    play_against(script("while read -r line; do :; done"));
    ASSERT_TRUE(shows_card(*window, services->notices, Telling::progress, "is loading"));
    click_button("Cancel");
    EXPECT_TRUE(card_says("stopped while it was loading"));
    EXPECT_TRUE(match().permissions().awaits_user());
}

TEST_P(OtherEngines, a_slow_start_can_still_be_cancelled_when_another_copy_has_come_and_gone) {
    const auto stuck = script("while read -r line; do :; done");
    play_against(stuck);
    ASSERT_TRUE(shows_card(*window, services->notices, Telling::progress, "is loading"));

    auto copy = services->roster.link_to(stuck);
    copy->start();
    ASSERT_TRUE(QSignalSpy(copy.get(), &services::EngineLink::slow).wait(60'000));
    copy.reset();

    ASSERT_NE(services->notices.current(), nullptr);
    click_button("Cancel");
    EXPECT_TRUE(card_says("stopped while it was loading"));
    EXPECT_EQ(services->notices.current(), nullptr);
}

TEST_P(OtherEngines,
       one_is_started_in_its_own_folder_and_what_it_says_is_shown_if_it_fails_elsewhere) {
    const auto engine = test::case_file("engines/engine-folder/engine.sh");
    play_against(engine);
    ASSERT_TRUE(replies());
    services->settings.change(
        [&](profile::Settings& each) { each.engine_setups[engine].folder = home.path(); });
    type_moves("a3");
    EXPECT_TRUE(card_says("cannot open network.bin"));
}

TEST_P(OtherEngines, the_strength_shown_is_the_strength_set_and_the_engine_is_told_to_quit) {
    play_against(test::case_file("engines/strength-label.sh"));
    ASSERT_TRUE(replies());
    const int least =
        services->roster.greeting_of(match().seating().engine)->rating_nearest_to(0).value();
    EXPECT_GT(least, match().seating().aimed_rating());
    EXPECT_TRUE(opponent_is(QString("Set to %1, its lowest").arg(least)));
    window.reset();
    services.reset();
    const std::string sent = test::contents_of(home / "sent.log");
    EXPECT_THAT(sent, HasSubstr("UCI_Elo value " + std::to_string(least) + "\n"));
    EXPECT_THAT(sent, HasSubstr("ucinewgame\nisready\n"));
    EXPECT_THAT(sent, testing::EndsWith("quit\n"));
}

TEST_P(OtherEngines, one_that_cannot_be_weakened_is_added_set_up_and_limited_in_the_dialog) {
    const auto engine =
        script(R"(while read -r line; do echo "$1 $line" >> "$HOME/sent.log"; case $line in
uci) echo 'option name Hash type spin default 1 min 1 max 8'; echo uciok;; isready) echo readyok;;
go*) echo bestmove e7e5;; esac; done)");
    services->host.send(play::event::Reseat{{.engine = engine}});
    EXPECT_TRUE(opponent_is("Always at full strength"));
    choose("engines");
    auto& engines = dialog<EnginesDialog>();
    click_button("Add…");
    pick_file(engine);
    const auto field = [&](const QString& name) {
        const auto fields = engines.findChildren<QSpinBox*>();
        const auto found = std::ranges::find(fields, name, &QWidget::accessibleName);
        return found != fields.end() ? *found : nullptr;
    };
    ASSERT_TRUE(test::eventually([&] { return field("Nodes a move") && field("Hash"); }));
    field("Hash")->setValue(99);
    field("Nodes a move")->setValue(100);
    engines.findChild<PathField*>()->edit().setText("\"two words\"");
    click_button("Plays");
    click_button("Apply");
    EXPECT_EQ(settings().seating.engine, engine);
    type_moves("e4");
    ASSERT_TRUE(replies());
    EXPECT_TRUE(opponent_is("Limited to 100 nodes a move"));
    EXPECT_THAT(
        test::contents_of(home / "sent.log"),
        testing::AllOf(HasSubstr("two words setoption name Hash value 8"), HasSubstr("nodes 100")));
}

INSTANTIATE_TEST_SUITE_P(, OtherEngines, testing::Values(profile::View::flat));

} // namespace
} // namespace champion::ui
