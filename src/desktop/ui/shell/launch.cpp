#include "desktop/ui/shell/launch.h"

#include "chess/notation/fen.h"
#include "chess/notation/typography.h"
#include "core/base/text.h"
#include "desktop/ui/board/looks.h"
#include "desktop/ui/files/exports.h"
#include "desktop/ui/play/new_game.h"
#include "desktop/ui/play/play_commands.h"
#include "desktop/ui/shell/shell_button.h"
#include "desktop/ui/widgets/theme.h"

namespace champion::ui {
namespace {

Expected<play::Record> record_from_fen(const std::string& fen, play::Seating seating) {
    const auto start = position_from_fen(plain_spelling(fen));
    if (!start) {
        return failure(phrase("Launch", "That position cannot be played. %1").with(start.error()));
    }
    seating.first_player = start->turn();
    return play::new_record(*start, variant_needed_by(*start), seating, profile::todays_date());
}

Expected<play::Record> record_from_file(const os::Path& path, const std::string& encoding = {}) {
    auto file = os::InputFile::open(path);
    if (!file) {
        return failure(file.error());
    }
    auto reading =
        *pgn::Reader([&](std::span<char> buffer) { return file->read(buffer); }, encoding).next();
    if (reading.fault) {
        return failure(pgn::describe_fault(reading, path.string()));
    }
    return play::from_game(std::move(reading.game));
}

play::Record usual_new_game(const play::Seating& seating) {
    return play::new_record(Position(), Variant::standard, seating, profile::todays_date());
}

QImage picture_of(const play::Record& record, const profile::Settings& settings) {
    const GameTree& tree = record.game.tree;
    BoardWidget board;
    view::Look look = look_of(settings);
    if (look.background == "picture") {
        look.own_picture = services::read_picture(look.picture).value_or(QImage());
    }
    board.set_look(look);
    board.set_view(settings.view);
    board.show_coordinates(settings.coordinates);
    board.put_white_at(profile::white_edge(settings, record.seating.first_player));
    board.show_state(board::board_state_of(tree.position_at(record.live), tree.move(record.live)));
    view::BoardView& real = board.views().real(); // Only now is it known to be solid or flat.
    return view::picture_of(real, board.at_rest(export_size(board.view())));
}

/// The offer stands until the user plays a move or takes up another game.
void offer_last_game(services::Services& services, MainWindow& window, const play::Record& last) {
    static constexpr const char* topic = "last game";
    const auto name = [&](Color side) { return play::shown_name(last.seating, side); };
    Card card =
        notice(phrase("Launch", "Your last game"),
               phrase("Launch", "%1 – %2, %3")
                   .with(name(Color::white), name(Color::black), score_text(last.game.result)));
    card.buttons.insert(card.buttons.begin(), ShellButton::review);
    services.notices.post({card, topic, [&window, last] {
                               window.places().open_in_analyse(play::reference_to(last));
                           }});
    const auto withdraw = [&services] { services.notices.withdraw(topic); };
    QObject::connect(&services.host, &services::MatchHost::began, &window, withdraw);
    QObject::connect(&window.opener(), &GameOpener::analysis_wanted, &window, withdraw);
    QObject::connect(&services.host, &services::MatchHost::changed, &window, [&services, withdraw] {
        if (services.host.match().is_in_progress()) {
            withdraw();
        }
    });
}

} // namespace

std::unique_ptr<MainWindow> open_window(services::Services& services, const Launch& launch) {
    services.settings.change([&](profile::Settings& settings) {
        settings.view = launch.view.value_or(settings.view);
        if (launch.level) {
            settings.seating =
                play::against_level(settings.seating, *launch.level, settings.seating.first_player);
        }
    });
    const profile::Settings& settings = services.settings.get();
    play::Record record = services.store.restore().value_or(usual_new_game(settings.seating));
    std::optional<play::Record> finished;
    if (record.game.result != Result::unfinished && !record.id.empty()) {
        finished = std::exchange(record, usual_game(settings));
        record.computer_waits = true;
        services.notes.look_up_notes_on(finished->id);
        services.host.archive({play::to_game(*finished), finished->id}, [](const Message&) {});
    }
    services.host.autosaver().post([&store = services.store] { store.move_in_past_games(); });
    if (launch.level && !launch.fen && launch.file.empty()) {
        record.seating =
            play::against_level(record.seating, *launch.level, record.seating.first_player);
    }
    services.host.begin(std::move(record));
    if (launch.fen) {
        if (auto wanted = record_from_fen(*launch.fen, settings.seating)) {
            services.host.begin(std::move(*wanted));
        } else {
            qWarning("%s", wanted.error().english().c_str());
            services.host.send(input::Notify{
                notice(phrase("Launch", "Not opened"), wanted.error(), Card::Tone::warning)});
        }
    }
    if (!services.store.owns_current_game()) {
        services.notices.post(
            {notice(phrase("Launch", "Second window"),
                    phrase("Launch", "Another window has the game in progress. What you "
                                     "play here is kept in Games."))});
    }

    use_appearance(settings.appearance);
    auto window = std::make_unique<MainWindow>(services);
    window->places().restore_draft();
    if (!launch.file.empty()) {
        window->opener().open_at_launch({.kind = services::GameSource::Kind::file,
                                         .path = launch.file,
                                         .encoding = launch.encoding},
                                        launch.level, launch.level || launch.is_to_play);
    } else if (finished && !launch.fen) {
        offer_last_game(services, *window, *finished);
    }
    if (launch.news) {
        services.notices.post({*launch.news});
    }
    window->show();
    window->activateWindow(); // With no window manager, nobody else will.
    return window;
}

Expected<void> export_game(const Launch& launch, const os::UserFolders& folders,
                           const os::Path& output) {
    profile::Settings settings =
        profile::read_settings(folders.config).value_or(profile::Settings());
    settings.view = launch.view.value_or(settings.view);

    Expected<play::Record> record = usual_new_game(settings.seating);
    if (launch.fen) {
        record = record_from_fen(*launch.fen, settings.seating);
    } else if (!launch.file.empty()) {
        record = record_from_file(launch.file, launch.encoding);
    } else if (std::error_code unknown;
               std::filesystem::exists(profile::profile_in(folders).current_game(), unknown)) {
        record = record_from_file(profile::profile_in(folders).current_game());
    }
    return record.and_then([&](const play::Record& game) {
        const QByteArray contents =
            lower_case(output.extension().string()) == ".pdf"
                ? print::pdf_of(print::printout_of(score_sheet_of(game, settings.move_style)))
                : png_of(picture_of(game, settings));
        return os::replace_file(output, contents.toStdString());
    });
}

} // namespace champion::ui
