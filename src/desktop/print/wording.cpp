#include "desktop/print/wording.h"

#include "desktop/text/qt_strings.h"

#include <QStringList>

namespace champion::print {
namespace {

QString joined(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(QStringLiteral("  ·  "));
}

QString timer_reading(Duration time) {
    const std::chrono::hh_mm_ss parts(time);
    const auto padded = [](auto part) {
        return QString::number(part.count()).rightJustified(2, u'0');
    };
    const QString minutes =
        time < 1h ? QString::number(parts.minutes().count())
                  : QString::number(parts.hours().count()) + u':' + padded(parts.minutes());
    return minutes + u':' + padded(parts.seconds());
}

} // namespace

QString Wording::side(Color color) {
    return color == Color::white ? tr("White") : tr("Black");
}

QString Wording::start_caption(const Position& start) {
    return start.turn() == Color::white ? tr("Starting position, White to move")
                                        : tr("Starting position, Black to move");
}

QString Wording::page_number(int page, int pages) {
    return tr("Page %1 of %2").arg(page).arg(pages);
}

QString Wording::title() const {
    const QString event = tag("Event");
    return event.isEmpty() ? tr("Game of chess") : event;
}

QString Wording::occasion() const {
    const QString round = tag("Round");
    return joined({date_in_words(tag("Date")), tag("Site"),
                   round.isEmpty() || round == u'-' ? QString() : tr("Round %1").arg(round),
                   sheet_.game.variant == Variant::chess960 ? tr("Chess960") : QString()});
}

QString Wording::player(Color color) const {
    return tag(color == Color::white ? "White" : "Black");
}

QString Wording::player_details(Color color) const {
    const int rating = tag(color == Color::white ? "WhiteElo" : "BlackElo").toInt();
    const auto time = sheet_.times[color];
    return joined({rating > 0 ? tr("Rating %1").arg(rating) : QString(),
                   time ? tr("Time used %1").arg(timer_reading(*time)) : QString()});
}

QString Wording::pairing() const {
    const auto name = [this](Color color) {
        return player(color).isEmpty() ? side(color) : player(color);
    };
    return tr("%1 – %2").arg(name(Color::white), name(Color::black));
}

QString Wording::points(Color color) const {
    if (const auto winner = winner_of(sheet_.game.result)) {
        return winner == color ? QStringLiteral("1") : QStringLiteral("0");
    }
    return sheet_.game.result == Result::draw ? QStringLiteral("½") : QString();
}

QString Wording::outcome_caption() const {
    if (sheet_.last == NodeId::root) {
        return tr("No moves have been played");
    }
    const GameTree& tree = sheet_.game.tree;
    const Position before = tree.position_at(tree.parent(sheet_.last));
    const QString move =
        QString::fromStdString(numbered_move(before, tree.move(sheet_.last), sheet_.style));
    return sheet_.game.result == Result::unfinished ? tr("Position after %1").arg(move)
                                                    : tr("Final position, after %1").arg(move);
}

QString Wording::score() const {
    return sheet_.game.result == Result::unfinished
               ? QString()
               : points(Color::white) + u'–' + points(Color::black);
}

QString Wording::verdict() const {
    switch (sheet_.game.result) {
    case Result::white_wins: return tr("White wins");
    case Result::black_wins: return tr("Black wins");
    case Result::draw: return tr("Draw");
    case Result::unfinished: break;
    }
    return tr("Unfinished");
}

QString Wording::reason(const Line& line) const {
    if (!sheet_.why_it_ended.empty()) {
        return translated(sheet_.why_it_ended);
    }
    const auto ending = ending_of(line);
    if (ending && ending->result == sheet_.game.result) {
        return translated(explain(*ending, line).text);
    }
    if (ending || sheet_.game.result != Result::unfinished) {
        return {};
    }
    return line.position().turn() == Color::white ? tr("White is to move.")
                                                  : tr("Black is to move.");
}

QString Wording::tag(std::string_view name) const {
    const std::string_view value = sheet_.game.tags.get(name);
    const bool is_unknown = value == "?" || value == "????.??.??";
    return is_unknown ? QString() : QString::fromUtf8(QByteArrayView(value));
}

} // namespace champion::print
