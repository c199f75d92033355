// The menus of all that can be done to the move that Analyse is showing.
#pragma once

#include "desktop/services/analyse_host.h"

#include <QMenu>

namespace champion::ui {

/// It deletes itself when it closes.
class MoveMenu : public QMenu {
    Q_OBJECT

public:
    enum class Contents : std::uint8_t { everything, glyphs };

    MoveMenu(services::AnalyseHost& host, Contents contents, QWidget* parent);

signals:
    void comment_wanted(bool is_before);

private:
    QAction* add(QMenu& menu, const QString& text, const analyse::Event& event);
    void add(const QString& text, analyse::edit::Command command);
    void add_glyphs();
    void add_variation_rows();

    services::AnalyseHost& host_;
};

} // namespace champion::ui
