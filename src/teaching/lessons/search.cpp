#include "teaching/lessons/search.h"

#include "core/base/text.h"
#include "core/base/utf8.h"

namespace champion::lessons {
namespace {

/// Words with no capitals, accents or apostrophes, and with a space before each.
std::string searchable(std::string_view text) {
    using Respelling = std::pair<std::string_view, std::string_view>;
    std::string plain = ' ' + folded(text);
    for (const auto& [from, to] : {Respelling{"’", ""}, {"'", ""}, {"defense", "defence"}}) {
        for (auto at = plain.find(from); at != std::string::npos; at = plain.find(from, at)) {
            plain.replace(at, from.size(), to);
        }
    }
    std::ranges::replace_if(plain, [](char c) { return !is_letter(c) && !is_digit(c); }, ' ');
    return plain;
}

/// What a question is about: "castl" for "how do I castle", which "castling" then begins with too.
std::vector<std::string_view> topic_of(std::string_view question) {
    static const std::vector<std::string_view> fillers =
        words_of("a an and are be can could do does for how i if in is it me mean means meant my "
                 "of on or should "
                 "the to use what whats when where which why with work works you your");
    std::vector<std::string_view> words = words_of(question);
    if (std::ranges::any_of(
            words, [](std::string_view word) { return std::ranges::count(fillers, word) == 0; })) {
        std::erase_if(words,
                      [](std::string_view word) { return std::ranges::count(fillers, word) > 0; });
    }
    for (std::string_view& word : words) {
        constexpr std::size_t shortest_stem = 3;
        for (const std::string_view ending : {"ing", "ed", "es", "s", "e"}) {
            if (word.ends_with(ending) &&
                word.size() >= ending.size() + shortest_stem + (ending == "s" ? 0 : 1)) {
                word.remove_suffix(ending.size());
                break;
            }
        }
    }
    return words;
}

std::size_t words_found(const std::vector<std::string_view>& words, std::string_view text) {
    const std::string plain = searchable(text);
    return std::ranges::count_if(words, [&](std::string_view word) {
        return plain.find(' ' + std::string(word)) != std::string::npos;
    });
}

std::string best_sentence(const Lesson& lesson, const std::vector<std::string_view>& words) {
    std::string best;
    std::size_t most = 0;
    for (const Block& block : lesson.blocks) {
        const std::string text = plain_text(block.text) + ' ';
        for (std::size_t from = 0; from < text.size() && block.kind != Block::Kind::heading;) {
            const std::size_t end = std::min(text.find(". ", from), text.size() - 2) + 2;
            const std::string sentence = text.substr(from, end - from);
            if (const std::size_t found = words_found(words, sentence);
                found > most || best.empty()) {
                most = found;
                best = sentence;
            }
            from = std::max(end, from + 1);
        }
    }
    return std::string(trimmed(best));
}

std::string joined(std::string first, const std::vector<std::string>& others) {
    for (const std::string& other : others) {
        first += ' ' + other;
    }
    return first;
}

} // namespace

Findings search(const Guide& guide, std::string_view query) {
    const std::string plain = searchable(query);
    const std::vector<std::string_view> words = topic_of(plain);
    const auto has_all = [&](std::string_view text) {
        return !words.empty() && words_found(words, text) == words.size();
    };
    Findings findings;
    for (const Term& term : guide.glossary) {
        if (has_all(joined(term.name, term.aliases))) {
            findings.terms.push_back(&term);
        }
    }
    std::vector<std::pair<std::size_t, Hit>> hits;
    for (const Lesson& lesson : guide.lessons) {
        const std::string heading = joined(lesson.title, lesson.keys);
        if (has_all(heading + ' ' + lesson.prose())) {
            // A long word is the more telling, as "promoting" is in "promoting pawns".
            std::size_t letters_in_heading = 0;
            for (const std::string_view word : words) {
                letters_in_heading += word.size() * words_found({word}, heading);
            }
            hits.emplace_back(letters_in_heading, Hit{&lesson, best_sentence(lesson, words)});
        }
    }
    std::ranges::stable_sort(hits, std::greater(), [](const auto& each) { return each.first; });
    for (auto& [in_heading, hit] : hits) {
        findings.lessons.push_back(std::move(hit));
    }
    return findings;
}

} // namespace champion::lessons
