// A user with no plan: seeded random mouse, keyboard and menu input, sent as the display sends it.
#pragma once

#include "core/base/random.h"
#include "desktop/ui/shell/main_window.h"

#include <QFileDialog>

namespace champion::test {

class Monkey {
public:
    /// It opens and saves files only in `files`, and never prints.
    Monkey(ui::MainWindow& window, std::filesystem::path files, std::uint64_t seed);

    /// Does one thing, and returns the name of its kind.
    std::string_view act();

    void close_all_but_the_window();

private:
    void click();
    void press_button();
    void drag();
    void turn_wheel();
    void press_key();
    void press_shortcut();
    void press_standard_key();
    void type_words();
    void open_menu();
    void play_move();
    void resize();

    void answer(QWidget& top);
    void answer_menu(QMenu& menu);
    void answer_chooser(QFileDialog& chooser);
    void escape_nested_loop();

    QWidget& top() const;
    QPoint somewhere();
    void type(const QString& text);

    ui::MainWindow& window_;
    std::filesystem::path files_;
    Random random_;
    QTimer rescue_;
};

} // namespace champion::test
