#include "desktop/ui/shell/places.h"

#include "activities/play/offers.h"
#include "desktop/ui/analyse/review_panel.h"
#include "desktop/ui/editor/editor_panel.h"
#include "desktop/ui/files/exports.h"
#include "desktop/ui/learn/learn_panel.h"
#include "desktop/ui/play/new_game.h"
#include "desktop/ui/play/play_panel.h"

namespace champion::ui {

bool CommandContext::is_reviewing() const {
    return places.name() == Places::Name::review &&
           services.study().study().page() == study::Page::game;
}

void Places::open(const CommandContext& context, const CommandBar& commands) {
    using services::MatchHost;
    context_ = &context;
    commands_ = &commands;
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    MatchHost* host = &context.services.host;
    play_ = new PlayPanel(context.services, context.board, commands);
    adopt(play_);
    context.board.setFocusProxy(play_->move_box());
    connect(play_, &PlayPanel::accepted, this, &Places::take_offer);
    connect(host, &MatchHost::sounded, this, &Places::sounded);
    connect(host, &MatchHost::began, this, [this, host] {
        const play::Match& match = host->match();
        if (name_ == Name::review && match.live() != NodeId::root && !match.is_strict()) {
            open_review(study::Page::game);
        } else {
            go_to(Name::play);
        }
    });
    connect(host, &MatchHost::notified, this, [this, host](const play::Card& card) {
        if (name_ == Name::learn || name_ == Name::review) {
            host->send(play::event::Cancel{});
            current().notify(card);
        }
    });
}

QSize Places::sizeHint() const {
    const int whole = window()->width();
    const int needed = std::min(current().minimumSizeHint().width(), whole * 3 / 5);
    return {std::max(current().width_within(whole), needed), 0};
}

void Places::adopt(Place* place) {
    addWidget(place);
    connect(place, &Place::changed, this, &Places::changed);
    connect(place, &Place::lesson_wanted, this, &Places::open_lesson);
    connect(place, &Place::game_wanted, this,
            [this](const Position& start) { offer_game_from(*context_, start); });
}

LearnPanel& Places::learn() {
    if (learn_ == nullptr) {
        services::CourseHost& host = context_->services.course();
        learn_ = new LearnPanel(host, context_->board, *commands_);
        adopt(learn_);
        connect(&host, &services::CourseHost::sounded, this, &Places::sounded);
        connect(learn_, &LearnPanel::print_wanted, this, [this] { print_chapter(*context_); });
    }
    return *learn_;
}

ReviewPanel& Places::review() {
    if (review_ == nullptr) {
        review_ = new ReviewPanel(context_->services, context_->board, *commands_);
        adopt(review_);
        connect(&context_->services.study(), &services::StudyHost::sounded, this, &Places::sounded);
    }
    return *review_;
}

EditorPanel& Places::editor() {
    if (editor_ == nullptr) {
        editor_ = new EditorPanel;
        adopt(editor_);
        connect(editor_, &EditorPanel::cancelled, this, [this] { go_to(Name::play); });
    }
    return *editor_;
}

void Places::go_to(Name name) {
    Place* place = play_;
    if (name == Name::learn) {
        place = &learn();
    } else if (name == Name::review) {
        place = &review();
    } else if (name == Name::editor) {
        const play::Match& match = context_->match();
        editor().edit(match.game().tree.position_at(match.viewed()).setup(), match.game().variant);
        editor_->look_from(match.seating().first_player);
        place = editor_;
    }
    if (std::exchange(name_, name) != name) {
        context_->board.cancel();
        if (MoveBox* box = place->move_box()) {
            box->clear();
        }
    }
    setCurrentWidget(place);
    updateGeometry();
    context_->board.setFocusProxy(place->move_box());
    context_->board.setFocus();
    for (Place* each : findChildren<Place*>(Qt::FindDirectChildrenOnly)) {
        each->set_in_view(each == place);
    }
    emit changed();
}

void Places::open_lesson(const QString& id) {
    go_to(Name::learn);
    learn().follow({pages::Address::Kind::lesson, id});
}

void Places::open_review(study::Page page) {
    review().turn_to(page);
    go_to(Name::review);
}

void Places::take_offer(play::Offer offer) {
    context_->board.setFocus();
    if (const auto event = event_for(offer)) {
        context_->services.host.send(*event);
    } else if (offer == play::Offer::review) {
        open_review(study::Page::game);
    } else if (offer == play::Offer::rematch) {
        start_rematch(*context_);
    } else if (offer == play::Offer::open_up_to_fault) {
        context_->opener.open_up_to_fault();
    }
}

} // namespace champion::ui
