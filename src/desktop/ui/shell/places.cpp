#include "desktop/ui/shell/places.h"

#include "chess/notation/fen.h"
#include "desktop/ui/analyse/analyse_commands.h"
#include "desktop/ui/analyse/analyse_panel.h"
#include "desktop/ui/editor/editor_panel.h"
#include "desktop/ui/games/games_panel.h"
#include "desktop/ui/games/library_dialogs.h"
#include "desktop/ui/games/library_menus.h"
#include "desktop/ui/learn/learn_commands.h"
#include "desktop/ui/learn/path_panel.h"
#include "desktop/ui/learn/stage_games.h"
#include "desktop/ui/play/new_game.h"
#include "desktop/ui/play/play_commands.h"
#include "desktop/ui/play/play_panel.h"
#include "desktop/ui/play/welcome_view.h"
#include "desktop/ui/shell/shell_button.h"
#include "desktop/ui/train/train_panel.h"
#include "teaching/schedule/plan.h"

namespace champion::ui {
namespace {

constexpr const char* draft_topic = "draft";
constexpr const char* lesson_topic = "today's lesson";

} // namespace

void Places::open(const CommandContext& context, const CommandBar& commands) {
    context_ = &context;
    commands_ = &commands;
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    services::Services& services = context.services;
    play_ = new PlayPanel(services.host, services.settings, services.roster, context.documents.play,
                          context.board, commands, new WelcomeView(context));
    play_->set_commands(play_commands(context));
    adopt(play_, &services.host);
    context.board.set_move_box(play_->move_box());
    connect(&services.host, &services::MatchHost::began, this, [this] { go_to(Name::play); });
    connect(&services.host, &services::MatchHost::ended, this,
            [&context] { count_stage_game(context); });
    connect(&services.notices, &services::Notices::told, this, [this](const Card& card) {
        if (!current().notify(card)) {
            play_->notify(card);
        }
    });
    connect(&context.opener, &GameOpener::analysis_wanted, this, &Places::open_in_analyse);
    connect(&context.opener, &GameOpener::list_wanted, this, [this] { go_to(Name::games); });
    connect(&services.library_jobs, &services::LibraryJobs::faults_wanted, this,
            [this](const std::vector<Message>& faults) { show_faults(context_->window, faults); });
}

BoardWidget& Places::board() const {
    BoardWidget* own = current().own_board();
    return own != nullptr ? *own : context_->board;
}

void Places::go_to(Name name) {
    const play::Match& match = context_->match();
    switch (name) {
    case Name::play: show_place(name, *play_); break;
    case Name::learn: show_place(name, is_in_guide_ ? static_cast<Place&>(learn()) : path()); break;
    case Name::train: show_place(name, train()); break;
    case Name::analyse:
        if (set_aside_ == std::pair(context_->documents.play.edition, match.live()) ||
            (analysed_ && analysed_->awaits_saving())) {
            show_place(name, analyse());
        } else {
            review_game_in_play();
        }
        break;
    case Name::games: show_place(name, games()); break;
    case Name::editor: show_place(name, editor()); break;
    }
}

void Places::set_up(const Position& position, Variant variant, Color seen_by) {
    before_editor_ = name_;
    editor().edit(position.setup(), variant);
    editor().look_from(seen_by);
    go_to(Name::editor);
}

void Places::open_guide() {
    is_in_guide_ = true;
    go_to(Name::learn);
}

void Places::open_lesson(const QString& id) {
    open_guide();
    learn().follow({pages::Address::Kind::lesson, id});
}

void Places::open_path(const learn::PathEvent& event) {
    is_in_guide_ = false;
    go_to(Name::learn);
    context_->services.path().send(event);
}

void Places::open_todays_lesson(const QString& id) {
    const std::string name = id.toStdString();
    const bool is_unit = name.starts_with(schedule::unit_prefix);
    is_unit ? open_path(learn::event::TakeUp{.id = name.substr(schedule::unit_prefix.size()),
                                             .is_detour = true})
            : open_lesson(id);
    const Card card{Card::Tone::advice,
                    phrase("Today", "Today's lesson"),
                    is_unit ? Message() : phrase("Today", "Read it, and solve its exercises."),
                    {ShellButton::go_to_today}};
    context_->services.notices.post({card, lesson_topic, [this] { go_to(Name::train); }});
}

void Places::open_training(const train::Event& event) {
    context_->services.train().send(event);
    go_to(Name::train);
}

void Places::open_insights() {
    context_->services.games.send(games::event::ChooseShelf{});
    context_->services.games.send(games::event::ShowInsights{});
    go_to(Name::games);
}

void Places::open_in_analyse(const GameRef& game, const std::optional<Origin>& origin) {
    if (is_saving_notes()) {
        context_->saver.when_idle([this, game, origin] { open_in_analyse(game, origin); });
        return;
    }
    AnalysePanel& panel = analyse();
    set_play_aside();
    if (!game.id.empty() && game.id == context_->match().live_game().record().id) {
        analysed_->open_from_play(game, std::nullopt);
    } else {
        analysed_->open(game, origin);
    }
    context_->services.recall_review();
    show_place(Name::analyse, panel);
}

void Places::analyse_from(const Position& start) {
    open_in_analyse({.game = {.tree = GameTree(start), .variant = variant_needed_by(start)},
                     .seen_by = start.turn()});
}

/// The game in Analyse must not be taken for unsaved while it is on its way to its file.
bool Places::is_saving_notes() const {
    return context_->saver.is_busy() && context_->services.notes.has_unsaved_changes();
}

void Places::review_game_in_play() {
    if (is_saving_notes()) {
        context_->saver.when_idle([this] { review_game_in_play(); });
        return;
    }
    const Document& played = context_->documents.play;
    const bool is_in_its_file = played.origin && !context_->saver.is_busy() &&
                                !(played.origin->is_history && played.has_been_replayed());
    GameRef game = play::reference_to(context_->match().live_game().snapshot(current_instant()));
    if (game.game.tree.size() == 1) { // It has not begun, so whatever is entered is another game.
        game = {.game = {.tree = game.game.tree, .variant = game.game.variant},
                .seen_by = game.seen_by};
    }
    if (context_->match().is_in_progress()) {
        context_->services.host.send(play::event::WasReviewed{});
    }
    AnalysePanel& panel = analyse();
    set_aside_.reset();
    analysed_->open_from_play(game, is_in_its_file && game.was_played_here
                                        ? std::optional(*played.origin)
                                        : std::nullopt);
    context_->services.recall_review();
    show_place(Name::analyse, panel);
}

void Places::restore_draft() {
    services::Services& services = context_->services;
    const auto draft = services.notes.restore();
    if (!draft) {
        return;
    }
    analyse().set_in_view(false);
    set_play_aside();
    analysed_->resume(*draft, context_->settings().seating.names[0]);
    if (draft->origin) {
        Card card = notice(phrase("Analyse", "Not saved yet"),
                           phrase("Analyse", "Your changes to the game from %1 are in Analyse.")
                               .with(draft->origin->file.filename().string()));
        card.buttons.insert(card.buttons.begin(), ShellButton::go_to_analyse);
        services.notices.post({card, draft_topic, [this] { go_to(Name::analyse); }});
    }
}

void Places::set_play_aside() {
    set_aside_ = {context_->documents.play.edition, context_->match().live()};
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
        connect(learn_, &LearnPanel::path_wanted, this, [this] { open_path(input::Cancel{}); });
    }
    return *learn_;
}

PathPanel& Places::path() {
    if (path_ == nullptr) {
        services::PathHost& host = context_->services.path();
        path_ = new PathPanel(host, context_->board);
        adopt(path_, &host);
        connect(path_, &PathPanel::guide_wanted, this, &Places::open_guide);
        connect(path_, &PathPanel::stage_game_wanted, this,
                [this](int level) { play_stage_game(*context_, level); });
    }
    return *path_;
}

EditorPanel& Places::editor() {
    if (editor_ == nullptr) {
        editor_ = new EditorPanel(context_->board);
        adopt(editor_, nullptr);
        connect(editor_, &EditorPanel::cancelled, this, [this] { go_to(before_editor_); });
        connect(editor_, &EditorPanel::analysis_wanted, this, &Places::analyse_from);
    }
    return *editor_;
}

TrainPanel& Places::train() {
    if (train_ == nullptr) {
        services::TrainHost& host = context_->services.train();
        train_ = new TrainPanel(*context_, *commands_);
        adopt(train_, &host);
        connect(&host, &services::TrainHost::lesson_wanted, this, &Places::open_todays_lesson);
        connect(&host, &services::TrainHost::analysis_wanted, this,
                [this](const GameRef& game) { open_in_analyse(game); });
    }
    return *train_;
}

AnalysePanel& Places::analyse() {
    if (analyse_ == nullptr) {
        services::Services& services = context_->services;
        const auto prefer = [&services] { services.analyse().send(services.preferences()); };
        prefer();
        connect(&services.settings, &services::SettingsStore::changed, this, prefer);
        analysed_.emplace(services.analyse(), services.notes, context_->documents.analyse);
        auto* explorer = new ExplorerView(*context_, ExplorerView::Home::elsewhere);
        connect(explorer, &ExplorerView::games_wanted, this, &Places::list_games);
        analyse_ =
            new AnalysePanel(services.analyse(), services.settings, services.notes, context_->board,
                             context_->documents.analyse, *commands_, explorer);
        analyse_->set_commands(analyse_commands(*context_, *analyse_));
        adopt(analyse_, &services.analyse());
    }
    return *analyse_;
}

GamesPanel& Places::games() {
    if (games_ == nullptr) {
        context_->services.library.look_for_changes(); // It is read while the panel is made.
        auto* board = new BoardWidget;
        games_ = new GamesPanel(*context_, *commands_, board);
        games_->set_commands(games_commands(*context_, games_->list()));
        adopt(games_, &context_->services.games);
        connect(this, &Places::changed, games_,
                [this] { context_->services.bulk_reviewer().hold(needs_the_processor()); });
        emit board_added(board);
        // Opening a game also draws the whole board afresh, and both together would be felt.
        QTimer::singleShot(1s, this, [this] { analyse().set_in_view(name_ == Name::analyse); });
    }
    return *games_;
}

/// Those that reach the position in Analyse.
void Places::list_games(const games::Search& search) {
    services::GamesHost& host = context_->services.games;
    const Line line = current().view().line.value();
    host.send(games::event::ChooseShelf{search.shelf});
    host.send(games::event::SetFilter{search.filter});
    host.send(games::event::Explore{line});
    go_to(Name::games);
}

/// An engine that the user is waiting for comes before any review in the background.
bool Places::needs_the_processor() const {
    if (name_ == Name::analyse) {
        const analyse::AnalysisBoard& board = context_->services.analyse().board();
        return board.is_reviewing() || board.lines().are_shown();
    }
    return name_ == Name::play && context_->match().is_in_progress();
}

void Places::adopt(Place* place, const services::ActivityHost* host) {
    addWidget(place);
    connect(place, &Place::changed, this, &Places::changed);
    connect(place, &Place::lesson_wanted, this, &Places::open_lesson);
    connect(place, &Place::button_passed_on, this, &Places::press);
    connect(place, &Place::game_wanted, this,
            [this](const Position& start) { offer_game_from(*context_, start); });
    if (const MoveBox* box = place->move_box()) {
        connect(box, &MoveBox::entered, this, &Places::move_typed);
    }
    if (host != nullptr) {
        connect(host, &services::ActivityHost::sounded, this, &Places::sounded);
    }
}

void Places::show_place(Name name, Place& place) {
    if (std::exchange(name_, name) != name) {
        emit moved_to(name);
        board().cancel();
        if (MoveBox* box = place.move_box()) {
            box->clear();
        }
    }
    if (&place == analyse_) {
        context_->services.notices.withdraw(draft_topic);
    }
    if (name != Name::learn) {
        context_->services.notices.withdraw(lesson_topic);
    }
    if (name != Name::play || !context_->match().is_over()) {
        context_->services.notices.withdraw(stage_game_topic);
    }
    context_->opener.keep_positions_out_of_play(place.takes_positions());
    setCurrentWidget(&place);
    const bool fills_window = place.own_board() != nullptr;
    setSizePolicy(fills_window ? QSizePolicy::Ignored : QSizePolicy::Fixed, QSizePolicy::Ignored);
    updateGeometry();
    parentWidget()->layout()->activate(); // Or the board would first be given another size.
    context_->board.setVisible(!fills_window);
    context_->board.set_move_box(place.move_box());
    MoveBox* box = place.move_box();
    if (fills_window) {
        place.setFocus();
    } else {
        (box != nullptr && box->isVisibleTo(&place) ? static_cast<QWidget&>(*box) : context_->board)
            .setFocus();
    }
    for (Place* each : findChildren<Place*>(Qt::FindDirectChildrenOnly)) {
        each->set_in_view(each == &place);
    }
    emit changed();
}

/// The buttons that lead out of a place.
void Places::press(const Button& button) {
    using play::PlayButton;
    if (button == PlayButton::review || button == PlayButton::find_mistakes) {
        review_game_in_play();
    } else if (button == PlayButton::rematch || button == PlayButton::coached_game) {
        if (button == PlayButton::coached_game) {
            switch_coach(*context_, true);
        }
        start_rematch(*context_);
    } else if (button == PlayButton::next_level || button == PlayButton::easier_level) {
        start_game_at_level(*context_, context_->match().seating().level +
                                           (button == PlayButton::next_level ? 1 : -1));
    } else if (button == ShellButton::open_up_to_fault) {
        current().cancel();
        context_->opener.open_up_to_fault();
    }
}

} // namespace champion::ui
