// The page of Train on which a repertoire is built, with the explorer, its gaps, and the games that
// left it.
#pragma once

#include "desktop/ui/commands/command_bar.h"
#include "desktop/ui/games/explorer_view.h"
#include "desktop/ui/train/train_page.h"
#include "desktop/ui/widgets/choice_list.h"
#include "desktop/ui/widgets/controls.h"
#include "desktop/ui/widgets/elided_label.h"

#include <QCoreApplication>

class QLineEdit;

namespace champion::ui {

class OpeningsPage : public TrainPage {
    Q_DECLARE_TR_FUNCTIONS(OpeningsPage)

public:
    OpeningsPage(const CommandContext& context, const CommandBar& commands);

    void refresh() override;
    Behaviour main_action() const override;

private:
    enum class View : std::uint8_t { explorer, gaps, games, unsound };

    std::vector<ChoiceList::Row> gap_rows() const;
    std::vector<ChoiceList::Row> departure_rows() const;
    std::vector<ChoiceList::Row> unsound_rows() const;
    ChoiceList::Row row_for(Line line, std::optional<Move> last, QString detail,
                            Message remark = {}) const;
    void show_note();
    void pop_up_menu() const;

    const CommandContext& context_;
    Segments* sides_;
    QPushButton* more_;
    Segments* views_;
    ExplorerView* explorer_;
    ChoiceList* list_;
    ElidedLabel* line_ = new ElidedLabel(Type::small);
    QLineEdit* note_;
};

} // namespace champion::ui
