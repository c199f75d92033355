#include "teaching/lessons/glossary.h"

#include "core/base/text.h"

#include <map>
#include <set>

namespace champion::lessons {
namespace {

bool is_in_word(char c) {
    return is_letter(c) || c == '-' || static_cast<unsigned char>(c) >= 0x80;
}

class Linker {
public:
    explicit Linker(const std::vector<Term>& terms) {
        for (const Term& term : terms) {
            for (const std::string& spelling : term.linked_by) {
                names_[lower_case(spelling)] = names_[lower_case(spelling) + 's'] = term.name;
                longest_ = std::max(longest_, spelling.size() + 1);
            }
        }
    }

    void link(Text& text, std::set<std::string>& linked) const {
        Text result;
        for (Span& span : text) {
            if (span.kind == Span::Kind::plain) {
                split_at_terms(span.text, linked, result);
            } else {
                result.push_back(std::move(span));
            }
        }
        text = std::move(result);
    }

private:
    using Names = std::map<std::string, std::string, std::less<>>;

    /// The longest term that `text` begins with.
    Names::const_iterator term_at(std::string_view text) const {
        for (std::size_t length = std::min(longest_, text.size()); length > 1; --length) {
            if (length == text.size() || !is_in_word(text[length])) {
                if (const auto found = names_.find(text.substr(0, length)); found != names_.end()) {
                    return found;
                }
            }
        }
        return names_.end();
    }

    void split_at_terms(const std::string& text, std::set<std::string>& linked,
                        Text& result) const {
        const std::string lower = lower_case(text);
        std::size_t done = 0;
        for (std::size_t at = 0; at < text.size(); ++at) {
            const bool starts_word = is_letter(text[at]) && (at == 0 || !is_in_word(text[at - 1]));
            const auto term =
                starts_word ? term_at(std::string_view(lower).substr(at)) : names_.end();
            if (term == names_.end()) {
                continue;
            }
            const auto& [spelling, name] = *term;
            if (linked.insert(name).second) {
                result.push_back({.text = text.substr(done, at - done)});
                result.push_back({Span::Kind::term, text.substr(at, spelling.size()), name});
                done = at + spelling.size();
            }
            at += spelling.size();
        }
        result.push_back({.text = text.substr(done)});
    }

    Names names_;
    std::size_t longest_ = 0;
};

} // namespace

std::vector<Term> terms_in(const Lesson& glossary) {
    std::vector<Term> terms;
    for (const Block& block : glossary.blocks) {
        if (block.kind != Block::Kind::item || block.text.empty()) {
            continue;
        }
        Term& term =
            terms.emplace_back(Term{.meaning = {block.text.begin() + 1, block.text.end()}});
        for (const std::string_view written : split(block.text.front().text, ',')) {
            const bool is_everyday = trimmed(written).starts_with('~');
            const std::string spelling(trimmed(written).substr(is_everyday ? 1 : 0));
            (term.name.empty() ? term.name : term.aliases.emplace_back()) = spelling;
            if (!is_everyday) {
                term.linked_by.push_back(spelling);
            }
        }
    }
    return terms;
}

void link_terms(Guide& guide) {
    const Linker linker(guide.glossary);
    for (Lesson& lesson : guide.lessons) {
        std::set<std::string> linked;
        for (Block& block : lesson.blocks) {
            if (block.kind != Block::Kind::heading && block.kind != Block::Kind::exercise) {
                linker.link(block.text, linked);
            }
        }
    }
    for (Term& term : guide.glossary) {
        std::set<std::string> linked{term.name};
        linker.link(term.meaning, linked);
    }
}

} // namespace champion::lessons
