// The side panel. It holds the places, makes each when it is first wanted, and gives the board to
// one at a time. The game is paused while another place has it.
#pragma once

#include "desktop/ui/commands/command_context.h"
#include "desktop/ui/shell/place.h"

#include <QStackedWidget>

namespace champion::ui {

class CommandBar;
class EditorPanel;
class LearnPanel;
class PlayPanel;
class ReviewPanel;

class Places : public QStackedWidget {
    Q_OBJECT

public:
    enum class Name : std::uint8_t { play, learn, review, editor };

    /// Nothing else may be called before this.
    void open(const CommandContext& context, const CommandBar& commands);

    Name name() const { return name_; }
    Place& current() const { return *static_cast<Place*>(currentWidget()); }
    void go_to(Name name);
    void open_lesson(const QString& id);
    void open_review(study::Page page);

    /// Its share of the window's width, or more if its words need it.
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

    LearnPanel& learn();
    ReviewPanel& review();
    EditorPanel& editor();

signals:
    void changed();
    void sounded(champion::sounds::Sound sound);

private:
    void adopt(Place* place);
    void take_offer(play::Offer offer);

    const CommandContext* context_ = nullptr;
    const CommandBar* commands_ = nullptr;
    Name name_ = Name::play;
    PlayPanel* play_ = nullptr;
    LearnPanel* learn_ = nullptr;
    ReviewPanel* review_ = nullptr;
    EditorPanel* editor_ = nullptr;
};

} // namespace champion::ui
