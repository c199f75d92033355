// The facts of a game, in the words that a score sheet has for them.
#pragma once

#include "desktop/print/score_sheet.h"

#include <QCoreApplication>
#include <QString>

namespace champion::print {

/// Each is empty where there is nothing to say.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(ScoreSheet)

public:
    explicit Wording(const Sheet& sheet) : sheet_(sheet) {}

    static QString side(Color color);
    static QString start_caption(const Position& start);
    static QString page_number(int page, int pages);

    QString title() const;
    QString occasion() const; ///< The date, site, round and variant.
    QString player(Color color) const;
    QString player_details(Color color) const; ///< The rating and the time used.
    QString pairing() const;
    QString points(Color color) const;
    QString outcome_caption() const;
    QString score() const;
    QString verdict() const;
    QString reason(const Line& line) const;

private:
    QString tag(std::string_view name) const;

    const Sheet& sheet_;
};

} // namespace champion::print
