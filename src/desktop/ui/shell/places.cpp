#include "desktop/ui/shell/places.h"

#include "desktop/ui/analyse/analyse_commands.h"
#include "desktop/ui/analyse/analyse_panel.h"
#include "desktop/ui/editor/editor_panel.h"
#include "desktop/ui/learn/learn_commands.h"
#include "desktop/ui/play/new_game.h"
#include "desktop/ui/play/play_commands.h"
#include "desktop/ui/play/play_panel.h"
#include "desktop/ui/shell/shell_button.h"
#include "desktop/ui/train/train_panel.h"

namespace champion::ui {

void Places::open(const CommandContext& context, const CommandBar& commands) {
    context_ = &context;
    commands_ = &commands;
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    services::Services& services = context.services;
    play_ = new PlayPanel(services.host, services.settings, context.documents.play, context.board,
                          commands);
    play_->set_commands(play_commands(context));
    adopt(play_, &services.host);
    context.board.setFocusProxy(play_->move_box());
    connect(&services.host, &services::MatchHost::began, this, [this] { go_to(Name::play); });
    connect(&services.notices, &services::Notices::told, this, [this](const Card& card) {
        if (!current().notify(card)) {
            play_->notify(card);
        }
    });
    connect(&context.opener, &GameOpener::analysis_wanted, this, &Places::open_in_analyse);
}

void Places::go_to(Name name) {
    const play::Match& match = context_->match();
    switch (name) {
    case Name::play: show_place(name, *play_); break;
    case Name::learn: show_place(name, learn()); break;
    case Name::train: show_place(name, train()); break;
    case Name::analyse:
        if (set_aside_ == std::pair(context_->documents.play.edition, match.live())) {
            show_place(name, analyse());
        } else {
            review_game_in_play();
        }
        break;
    case Name::editor:
        editor().edit(match.game().tree.position_at(match.presentation().viewed()).setup(),
                      match.game().variant);
        editor().look_from(match.seating().first_player);
        show_place(name, editor());
        break;
    }
}

void Places::open_lesson(const QString& id) {
    go_to(Name::learn);
    learn().follow({pages::Address::Kind::lesson, id});
}

void Places::open_training(train::Page page) {
    context_->services.train().send(page);
    go_to(Name::train);
}

void Places::open_in_analyse(const GameRef& game, const std::optional<Origin>& origin) {
    set_aside_ = {context_->documents.play.edition, context_->match().live()};
    analyse().open(game, origin);
    show_place(Name::analyse, analyse());
}

void Places::review_game_in_play() {
    const GameRef game =
        play::reference_to(context_->match().live_game().snapshot(current_instant()));
    if (context_->match().is_in_progress()) {
        context_->services.host.send(play::event::WasReviewed{});
    }
    open_in_analyse(game);
    set_aside_.reset();
}

QSize Places::sizeHint() const {
    const int whole = window()->width();
    const int needed = std::min(current().minimumSizeHint().width(), whole * 3 / 5);
    return {std::max(current().width_within(whole), needed), 0};
}

LearnPanel& Places::learn() {
    if (learn_ == nullptr) {
        services::CourseHost& host = context_->services.course();
        learn_ = new LearnPanel(host, context_->board, *commands_);
        learn_->set_commands(learn_commands(*context_, *learn_));
        adopt(learn_, &host);
        connect(learn_, &LearnPanel::print_wanted, this,
                [this] { learn_->command(PlaceCommand::print)->run(); });
    }
    return *learn_;
}

EditorPanel& Places::editor() {
    if (editor_ == nullptr) {
        editor_ = new EditorPanel(context_->board);
        adopt(editor_, nullptr);
        connect(editor_, &EditorPanel::cancelled, this, [this] { go_to(Name::play); });
    }
    return *editor_;
}

TrainPanel& Places::train() {
    if (train_ == nullptr) {
        services::Services& services = context_->services;
        const auto course = [&services]() -> const learn::Course& {
            return services.course().course();
        };
        auto* progress = new ProgressPage(services.train().trainer(), services.settings, course);
        train_ = new TrainPanel(services.train(), progress, context_->board, *commands_);
        adopt(train_, &services.train());
    }
    return *train_;
}

AnalysePanel& Places::analyse() {
    if (analyse_ == nullptr) {
        services::Services& services = context_->services;
        const auto prefer = [&services] { services.analyse().send(services.preferences()); };
        prefer();
        connect(&services.settings, &services::SettingsStore::changed, this, prefer);
        analyse_ = new AnalysePanel(services.analyse(), services.settings,
                                    context_->documents.analyse, context_->board, *commands_);
        analyse_->set_commands(analyse_commands(*context_));
        adopt(analyse_, &services.analyse());
    }
    return *analyse_;
}

void Places::adopt(Place* place, const services::ActivityHost* host) {
    addWidget(place);
    connect(place, &Place::changed, this, &Places::changed);
    connect(place, &Place::lesson_wanted, this, &Places::open_lesson);
    connect(place, &Place::button_passed_on, this, &Places::press);
    connect(place, &Place::game_wanted, this,
            [this](const Position& start) { offer_game_from(*context_, start); });
    if (host != nullptr) {
        connect(host, &services::ActivityHost::sounded, this, &Places::sounded);
    }
}

void Places::show_place(Name name, Place& place) {
    if (std::exchange(name_, name) != name) {
        context_->board.cancel();
        if (MoveBox* box = place.move_box()) {
            box->clear();
        }
    }
    setCurrentWidget(&place);
    updateGeometry();
    context_->board.setFocusProxy(place.move_box());
    context_->board.setFocus();
    for (Place* each : findChildren<Place*>(Qt::FindDirectChildrenOnly)) {
        each->set_in_view(each == &place);
    }
    emit changed();
}

/// The buttons that lead out of a place.
void Places::press(const Button& button) {
    if (button == play::PlayButton::review) {
        review_game_in_play();
    } else if (button == play::PlayButton::rematch) {
        start_rematch(*context_);
    } else if (button == ShellButton::open_up_to_fault) {
        current().cancel();
        context_->opener.open_up_to_fault();
    }
}

} // namespace champion::ui
