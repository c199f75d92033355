#include "desktop/ui/analyse/move_menu.h"

#include "activities/common/outline.h"
#include "chess/game/comment.h"
#include "chess/game/glyphs.h"
#include "desktop/text/qt_strings.h"

namespace champion::ui {

MoveMenu::MoveMenu(services::AnalyseHost& host, Contents contents, QWidget* parent)
    : QMenu(parent), host_(host) {
    using analyse::edit::Command;
    setAttribute(Qt::WA_DeleteOnClose);
    if (contents == Contents::glyphs) {
        add_glyphs();
        return;
    }
    const analyse::Notebook& notebook = host.board().notebook();
    const bool is_move = notebook.viewed() != NodeId::root;
    addAction(is_move ? tr("&Comment After the Move") : tr("&Comment on the Game"), this,
              [this] { emit comment_wanted(false); });
    addAction(tr("Comment &Before the Move"), this, [this] {
        emit comment_wanted(true);
    })->setEnabled(is_move);
    add_glyphs();
    add(tr("Print a Dia&gram Here"), Command::toggle_diagram);
    actions().back()->setCheckable(true);
    actions().back()->setChecked(wants_diagram(notebook.tree().notes(notebook.viewed())));
    add(tr("Add a &Null Move"), Command::pass);
    addSeparator();
    add_variation_rows();
    addSeparator();
    add(tr("Clear Arro&ws and Circles"), Command::clear_drawings);
    add(tr("C&lear This Move's Notes"), Command::clear_notes);
    add(tr("Delete from &Here"), Command::delete_from_here);
    add(tr("Delete &Variation"), Command::delete_variation);
}

QAction* MoveMenu::add(QMenu& menu, const QString& text, const analyse::Event& event) {
    return menu.addAction(text, this, [&host = host_, event] { host.send(event); });
}

void MoveMenu::add(const QString& text, analyse::edit::Command command) {
    add(*this, text, analyse::Edit(command))->setEnabled(host_.board().notebook().allows(command));
}

void MoveMenu::add_glyphs() {
    const analyse::Notebook& notebook = host_.board().notebook();
    const Table<Glyph::Kind, QMenu*, 4> menus{
        addMenu(tr("The &Move Is")), addMenu(tr("The Pos&ition Is")), addMenu(tr("&Other Signs")),
        addMenu(tr("&Signs Before the Move"))};
    for (const Glyph& glyph : known_glyphs()) {
        QAction* row = add(*menus[glyph.kind], translated(glyph.meaning) + '\t' + to_qt(glyph.sign),
                           analyse::Edit(analyse::edit::ToggleGlyph{glyph.number}));
        row->setCheckable(true);
        row->setChecked(std::ranges::count(notebook.tree().notes(notebook.viewed()).glyphs, &glyph,
                                           glyph_numbered) > 0);
        menus[glyph.kind]->setEnabled(notebook.viewed() != NodeId::root);
    }
}

void MoveMenu::add_variation_rows() {
    using analyse::edit::Command;
    const analyse::AnalysisBoard& board = host_.board();
    add(tr("&Promote Variation"), Command::promote);
    add(tr("Ma&ke Main Line"), Command::make_main_line);
    add(tr("Move Variation &Up"), Command::move_up);
    add(tr("Move Variation &Down"), Command::move_down);
    const auto variation = variation_of(board.notebook().tree(), board.notebook().viewed());
    const bool is_folded = variation && board.folds().first_moves().contains(*variation);
    add(*this, is_folded ? tr("Un&fold Variation") : tr("&Fold Variation"), analyse::Fold::toggle)
        ->setEnabled(variation.has_value());
    add(*this, tr("Fold &All"), analyse::Fold::all);
    add(*this, tr("Unfold Ev&erything"), analyse::Fold::none)
        ->setEnabled(!board.folds().first_moves().empty());
}

} // namespace champion::ui
