#include "chess/openings/naming.h"

#include "core/base/text.h"

namespace champion::openings {
namespace {

using Renaming = std::pair<std::string_view, std::string_view>;

/// By how the old name begins, in lower case. The first that fits counts.
constexpr auto families =
    std::to_array<Renaming>({{"sicilian", "Sicilian Defence"},
                             {"french", "French Defence"},
                             {"ruy lopez", "Ruy Lopez"},
                             {"qgd semi-slav", "Semi-Slav Defence"},
                             {"qgd slav", "Slav Defence"},
                             {"qgd", "Queen's Gambit Declined"},
                             {"qga", "Queen's Gambit Accepted"},
                             {"kga", "King's Gambit Accepted"},
                             {"kgd", "King's Gambit Declined"},
                             {"kp", "King's Pawn Game"},
                             {"qp counter", "Elephant Gambit"},
                             {"english", "English Opening"},
                             {"king's indian attack", "King's Indian Attack"},
                             {"king's indian", "King's Indian Defence"},
                             {"nimzo-indian", "Nimzo-Indian Defence"},
                             {"queen's indian", "Queen's Indian Defence"},
                             {"gruenfeld", "Grünfeld Defence"},
                             {"neo-gruenfeld", "Neo-Grünfeld Defence"},
                             {"alekhine", "Alekhine Defence"},
                             {"caro-kann", "Caro-Kann Defence"},
                             {"four knights", "Four Knights Game"},
                             {"three knights", "Three Knights Game"},
                             {"two knights", "Two Knights Defence"},
                             {"philidor", "Philidor Defence"},
                             {"giuoco", "Italian Game"},
                             {"petrov", "Petrov Defence"},
                             {"scotch gambit", "Scotch Gambit"},
                             {"scotch", "Scotch Game"},
                             {"vienna", "Vienna Game"},
                             {"dutch", "Dutch Defence"},
                             {"benoni", "Benoni Defence"},
                             {"old benoni", "Old Benoni"},
                             {"reti", "Réti Opening"},
                             {"pirc", "Pirc Defence"},
                             {"robatsch", "Modern Defence"},
                             {"catalan", "Catalan Opening"},
                             {"scandinavian", "Scandinavian Defence"},
                             {"queen's pawn", "Queen's Pawn Game"},
                             {"king's knight's gambit", "King's Gambit Accepted"},
                             {"bird", "Bird's Opening"},
                             {"budapest", "Budapest Gambit"},
                             {"old indian", "Old Indian Defence"},
                             {"ponziani", "Ponziani Opening"},
                             {"latvian", "Latvian Gambit"},
                             {"trompovsky", "Trompowsky Attack"},
                             {"polish (", "Polish Opening"},
                             {"grob", "Grob Opening"}});

constexpr auto spellings = std::to_array<Renaming>({{"Gruenfeld", "Grünfeld"},
                                                    {"Nimzovich", "Nimzowitsch"},
                                                    {"Saemisch", "Sämisch"},
                                                    {"Reti", "Réti"},
                                                    {"Maroczy", "Maróczy"},
                                                    {"Bogolyubov", "Bogoljubov"},
                                                    {"Moeller", "Møller"},
                                                    {"`", "'"}});

/// Each word gets a capital, but for moves and the small words.
std::string in_title_case(std::string_view text) {
    constexpr std::array<std::string_view, 8> small{"with", "and", "de", "the",
                                                    "v",    "of",  "du", "or"};
    std::string title;
    for (const std::string_view each : words_of(text)) {
        std::string word(each);
        if (std::ranges::none_of(word, is_digit) && std::ranges::count(small, each) == 0) {
            char& initial = word[word.size() > 1 && word[0] == '(' ? 1 : 0];
            initial = to_upper(initial);
        }
        title += (title.empty() ? "" : " ") + word;
    }
    for (const auto& [old, modern] : spellings) {
        for (auto at = title.find(old); at != std::string::npos; at = title.find(old, at)) {
            title.replace(at, old.size(), modern);
        }
    }
    return title;
}

} // namespace

Opening modern_naming(std::string_view eco, std::string_view opening, std::string_view variation) {
    if (opening == "KP" && eco.starts_with("B00")) { // The file has no name for 1. e4 Nc6.
        opening = "Nimzowitsch Defence";
    }
    const std::size_t brackets_end = opening.find('(') < opening.find(',') ? opening.find(')') : 0;
    const std::size_t comma = std::min(opening.find(',', brackets_end), opening.size());
    const std::string old = lower_case(opening);
    const auto* renamed = std::ranges::find_if(
        families, [&](const Renaming& each) { return old.starts_with(each.first); });
    const std::string family = renamed != families.end() ? std::string(renamed->second)
                                                         : in_title_case(opening.substr(0, comma));

    std::string detail(comma < opening.size() ? opening.substr(comma + 1) : "");
    if (old.starts_with("giuoco")) {
        detail = opening;
    }
    detail += detail.empty() || variation.empty() ? "" : ", ";
    detail = in_title_case(detail.append(variation));
    if (detail.starts_with(family + ", ")) {
        detail.erase(0, family.size() + 2);
    }
    return {std::string(eco.substr(0, 3)), family,
            detail.empty() || detail == family ? family : family + ": " + detail};
}

} // namespace champion::openings
