#include "teaching/lessons/claim.h"

#include "core/base/table.h"
#include "core/base/text.h"

#include <algorithm>

namespace champion::lessons {

bool Claim::is_borne_out_by(analysis::Score score, Color side_to_move) const {
    const int lead = side_to_move == side ? score.centipawns() : -score.centipawns();
    switch (verdict) {
    case Verdict::mates: return score.unit == analysis::Score::Unit::mate && lead > 0;
    case Verdict::wins: return lead >= 150;
    case Verdict::better: return lead >= 30;
    case Verdict::level: return std::abs(lead) <= 80;
    case Verdict::playable: return std::abs(lead) < 150;
    case Verdict::legal: break;
    }
    return true;
}

std::optional<Claim> read_claim(std::string_view text) {
    constexpr Table<Claim::Verdict, std::string_view, 6> names{"mates", "wins",     "better",
                                                               "level", "playable", "legal"};
    std::vector<std::string_view> words = words_of(text);
    const auto take = [&words](std::string_view word) {
        const bool is_there = !words.empty() && words.front() == word;
        words.erase(words.begin(), words.begin() + (is_there ? 1 : 0));
        return is_there;
    };
    const bool is_of_the_end = take("ends");
    const bool is_whites = take("white");
    const bool is_blacks = !is_whites && take("black");
    const auto* const name = std::ranges::find(names, words.size() == 1 ? words.front() : "");
    const auto verdict = static_cast<Claim::Verdict>(name - names.begin());
    if (name == names.end() || (verdict <= Claim::Verdict::better) != (is_whites || is_blacks)) {
        return std::nullopt;
    }
    return Claim{verdict, is_blacks ? Color::black : Color::white, is_of_the_end};
}

} // namespace champion::lessons
