// The window in the pseudo-language of tools/pseudo, which is built from what lupdate finds.

#include "desktop/text/language.h"
#include "desktop/text/qt_strings.h"
#include "desktop/ui/analyse/analyse_panel.h"
#include "desktop/ui/engines/options_form.h"
#include "desktop/ui/games/task_row.h"
#include "desktop/ui/play/opening_label.h"
#include "window_fixture.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QTest>
#include <QTranslator>

namespace champion::ui {
namespace {

QStringList texts_of(const QWidget& widget) {
    QStringList texts{widget.accessibleName(), widget.accessibleDescription(), widget.toolTip(),
                      widget.windowTitle()};
    for (const char* property : {"title", "placeholderText", "prefix", "suffix"}) {
        texts << widget.property(property).toString();
    }
    if (!qobject_cast<const QLineEdit*>(&widget)) {
        texts << widget.property("text").toString();
    }
    for (const QAction* action : widget.actions()) {
        texts << action->text();
    }
    const auto* list = qobject_cast<const QAbstractItemView*>(&widget);
    if (const auto* choice = qobject_cast<const QComboBox*>(&widget)) {
        list = choice->view();
    }
    if (const QAbstractItemModel* model = list ? list->model() : nullptr) {
        for (int row = 0; row < model->rowCount(); ++row) {
            const QString item = model->index(row, 0).data().toString();
            texts << (os::find_program(item.toStdString()) ? QString() : item); // An engine's name.
        }
    }
    return texts;
}

/// Every translated word is in brackets, or has had its vowels changed.
bool has_english(QString text) {
    static const QRegularExpression not_words(
        R"(<[^>]*>|&\w+;|\[[^\[\]]*\]|\w*[áéíóú]\w*|(Ctrl|Shift|Alt)\+\S*)",
        QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression word("[A-Za-z][a-z]{3}");
    const path::Path& course = path::the_path(); // Like the guide, it is in English only.
    for (const path::Stage& stage : course.stages) {
        text.remove(to_qt(stage.summary)).remove(to_qt(stage.title));
    }
    if (std::ranges::count(course.units, text.toStdString(), &path::Unit::title) > 0) {
        return false;
    }
    for (const path::Unit* unit : course.units_of(0)) {
        text.remove(to_qt(unit->steps.front().task))
            .remove(to_qt(unit->steps.front().note))
            .remove(to_qt(unit->title));
    }
    while (text.contains(not_words)) {
        text.replace(not_words, " ");
    }
    return text.contains(word);
}

bool is_cut_off(const QWidget& widget) {
    const auto* label = qobject_cast<const QLabel*>(&widget);
    if (widget.property("text").toString().isEmpty() || widget.inherits("QLineEdit")) {
        return false;
    }
    if (!widget.parentWidget()->rect().contains(QPoint(widget.geometry().right(), 0))) {
        return true;
    }
    return label != nullptr && label->wordWrap()
               ? label->height() < label->heightForWidth(label->width())
               : widget.width() < widget.sizeHint().width();
}

class PseudoLanguage : public InWindow {
protected:
    void SetUp() override {
        ASSERT_TRUE(use_language(QString::fromStdString(
            test::program("../share/champion-chess/translations/champion-chess_pseudo.qm"))));
        launch();
    }

    void TearDown() override { qDeleteAll(qApp->findChildren<QTranslator*>()); }

    /// Names of openings and of an engine's options, a game's tags, and the text of lessons and
    /// help pages, stay English.
    static void inspect(const QWidget& top, const QString& scene) {
        QTest::qWait(50);
        // A card that has just arrived from the engine may not have been laid out yet.
        std::ignore = QTest::qWaitFor(
            [&] {
                return std::ranges::none_of(
                    top.findChildren<const QWidget*>(),
                    [](const QWidget* each) { return each->isVisible() && is_cut_off(*each); });
            },
            4000);
        for (const QWidget* widget : top.findChildren<const QWidget*>() + QList{&top}) {
            const auto* options = top.findChild<const OptionsForm*>();
            const bool is_games_own =
                (qobject_cast<const GameHeader*>(widget->parent()) != nullptr ||
                 qobject_cast<const TaskRow*>(widget->parent()) != nullptr) &&
                !widget->inherits("QPushButton");
            if (qobject_cast<const OpeningLabel*>(widget) || is_games_own ||
                (options && options->isAncestorOf(widget)) ||
                !(widget->isVisible() || qobject_cast<const QMenu*>(widget))) {
                continue;
            }
            const std::string where =
                scene.toStdString() + ", " + widget->metaObject()->className();
            for (const QString& text : texts_of(*widget)) {
                EXPECT_FALSE(has_english(text)) << where << ": " << text.toStdString();
            }
            EXPECT_FALSE(is_cut_off(*widget))
                << where << " is cut off: " << widget->property("text").toString().toStdString();
        }
    }
};

TEST_P(PseudoLanguage, every_dialog_is_translated_and_has_room_for_its_words) {
    int dialogs = 0;
    for (QAction* action : window->findChildren<QAction*>()) {
        const bool opens_one = action->text().contains("…") ||
                               action == &window->commands().action("about") ||
                               action == &window->commands().action("shortcuts");
        if (!opens_one || !action->isEnabled() || action == &window->commands().action("set-up")) {
            continue;
        }
        action->trigger();
        QDialog& opened = dialog();
        if (!qobject_cast<QFileDialog*>(&opened)) {
            inspect(opened, action->text());
            ++dialogs;
        }
        opened.reject();
    }
    EXPECT_GE(dialogs, 8);
}

TEST_P(PseudoLanguage, so_is_every_place_with_the_arbiters_and_the_coachs_sentences) {
    inspect(*window, "the first launch");
    choose("set-up");
    inspect(*window, "the editor");
    press("Escape");
    play_a_friend();
    choose("coach-warnings");
    type_moves("e4 e5 Qh5 Nc6 Bc4 Nf6");
    ASSERT_TRUE(card_says("f7"));
    inspect(*window, "a warning");
    drag("g1"_sq, "g3"_sq);
    inspect(*window, "an illegal move");
    type_moves("Qxf7");
    ASSERT_TRUE(test::eventually([this] { return match().is_over(); }));
    inspect(*window, "mate");
    choose("review");
    ASSERT_TRUE(
        test::eventually([this] { return services->analyse().board().review().is_finished(); }));
    inspect(*window, "a review");
    press("Return");
    ASSERT_TRUE(card_says("f7"));
    inspect(*window, "a blunder");
    for (const auto page : {SidePages::Page::engine, SidePages::Page::explorer,
                            SidePages::Page::notes, SidePages::Page::summary}) {
        window->findChild<AnalysePanel*>()->turn_to(page);
        inspect(*window, "the other pages of Analyse");
    }
    choose("details");
    inspect(dialog(), "the details");
    dialog().reject();
    for (const auto page : {train::Page::today, train::Page::puzzles, train::Page::openings,
                            train::Page::endings, train::Page::progress}) {
        window->places().open_training(page);
        inspect(*window, "the pages of Train");
    }
    choose("learn");
    inspect(*window, "the path");
    window->places().open_path(learn::event::TakeUp{});
    inspect(*window, "a step of the path");
    choose("guide");
    inspect(*window, "the guide");
    choose("games");
    ASSERT_TRUE(
        test::eventually([this] { return services->games.browser().current_row().has_value(); }));
    inspect(*window, "the library");
    window->places().open_insights();
    inspect(*window, "insights");
    services->games.send(games::event::ChooseShelf{});
    window->places().current().setFocus();
    QTest::keyClicks(window->focusWidget(), "zzz");
    ASSERT_TRUE(test::eventually([this] { return !services->games.browser().current_row(); }));
    inspect(*window, "a search that finds nothing");
}

TEST(Language, one_that_is_not_there_is_named_with_those_that_are) {
    EXPECT_TRUE(use_language("en_GB"));
    EXPECT_THAT(use_language("tlh").error().english(),
                testing::HasSubstr("There is no translation “tlh”. The languages here: en"));
}

INSTANTIATE_TEST_SUITE_P(, PseudoLanguage, testing::Values(profile::View::flat));

} // namespace
} // namespace champion::ui
