#include "chess/game/glyphs.h"

#include <algorithm>

namespace champion {
namespace {

/// PGN has several numbers for some ideas, where books have one sign.
std::uint8_t usual_number(std::uint8_t number) {
    switch (number) {
    case 8: return 7;
    case 11:
    case 12: return 10;
    case 20: return 18;
    case 21: return 19;
    case 220:
    case 221: return diagram_glyph;
    default: return number;
    }
}

bool contradict(std::uint8_t one, std::uint8_t other) {
    const Glyph* first = glyph_numbered(one);
    const Glyph* second = glyph_numbered(other);
    return first != nullptr && second != nullptr && first->kind == second->kind &&
           first->kind != Glyph::Kind::remark;
}

} // namespace

const std::vector<Glyph>& known_glyphs() {
    using enum Glyph::Kind;
    static const std::vector<Glyph> glyphs{
        {1, verdict, "!", phrase("Glyphs", "Good move")},
        {2, verdict, "?", phrase("Glyphs", "Mistake")},
        {3, verdict, "!!", phrase("Glyphs", "Brilliant move")},
        {4, verdict, "??", phrase("Glyphs", "Blunder")},
        {5, verdict, "!?", phrase("Glyphs", "Interesting move")},
        {6, verdict, "?!", phrase("Glyphs", "Dubious move")},
        {18, assessment, "+−", phrase("Glyphs", "White is winning")},
        {16, assessment, "±", phrase("Glyphs", "White is better")},
        {14, assessment, "⩲", phrase("Glyphs", "White is slightly better")},
        {10, assessment, "=", phrase("Glyphs", "Equal position")},
        {13, assessment, "∞", phrase("Glyphs", "Unclear position")},
        {15, assessment, "⩱", phrase("Glyphs", "Black is slightly better")},
        {17, assessment, "∓", phrase("Glyphs", "Black is better")},
        {19, assessment, "−+", phrase("Glyphs", "Black is winning")},
        {7, remark, "□", phrase("Glyphs", "Only move")},
        {146, remark, "N", phrase("Glyphs", "Novelty")},
        {22, remark, "⨀", phrase("Glyphs", "White is in zugzwang")},
        {23, remark, "⨀", phrase("Glyphs", "Black is in zugzwang")},
        {26, remark, "○", phrase("Glyphs", "White has more space")},
        {27, remark, "○", phrase("Glyphs", "Black has more space")},
        {32, remark, "⟳", phrase("Glyphs", "White leads in development")},
        {33, remark, "⟳", phrase("Glyphs", "Black leads in development")},
        {36, remark, "↑", phrase("Glyphs", "White has the initiative")},
        {37, remark, "↑", phrase("Glyphs", "Black has the initiative")},
        {40, remark, "→", phrase("Glyphs", "White has an attack")},
        {41, remark, "→", phrase("Glyphs", "Black has an attack")},
        {44, remark, "=∞", phrase("Glyphs", "White has compensation")},
        {45, remark, "=∞", phrase("Glyphs", "Black has compensation")},
        {132, remark, "⇆", phrase("Glyphs", "White has counterplay")},
        {133, remark, "⇆", phrase("Glyphs", "Black has counterplay")},
        {138, remark, "⊕", phrase("Glyphs", "White is short of time")},
        {139, remark, "⊕", phrase("Glyphs", "Black is short of time")},
        {140, introduction, "∆", phrase("Glyphs", "With the idea")},
        {141, introduction, "∇", phrase("Glyphs", "Aimed against")},
        {142, introduction, "⌓", phrase("Glyphs", "Better is")},
        {143, introduction, "≤", phrase("Glyphs", "Worse is")},
        {145, introduction, "RR", phrase("Glyphs", "Editor's remark")},
    };
    return glyphs;
}

const Glyph* glyph_numbered(std::uint8_t number) {
    const auto found = std::ranges::find(known_glyphs(), usual_number(number), &Glyph::number);
    return found != known_glyphs().end() ? &*found : nullptr;
}

void toggle_glyph(Glyphs& glyphs, std::uint8_t number) {
    const auto is_same = [&](std::uint8_t each) {
        return usual_number(each) == usual_number(number);
    };
    if (std::erase_if(glyphs, is_same) == 0) {
        std::erase_if(glyphs, [&](std::uint8_t each) { return contradict(each, number); });
        glyphs.push_back(number);
        std::ranges::sort(glyphs);
    }
}

std::optional<std::uint8_t> verdict_in(const Glyphs& glyphs) {
    const auto found =
        std::ranges::find_if(glyphs, [](std::uint8_t each) { return contradict(each, 1); });
    return found != glyphs.end() ? std::optional(*found) : std::nullopt;
}

std::string with_signs(std::string move, const Glyphs& glyphs) {
    std::string after;
    for (const std::uint8_t number : glyphs) {
        const Glyph* glyph = glyph_numbered(number);
        if (glyph == nullptr) {
            const bool is_silent = number == 0 || usual_number(number) == diagram_glyph;
            after += is_silent ? "" : " $" + std::to_string(number);
        } else if (glyph->kind == Glyph::Kind::verdict) {
            move += glyph->sign;
        } else if (glyph->kind == Glyph::Kind::introduction) {
            move.insert(0, std::string(glyph->sign) + ' ');
        } else {
            after.append(" ").append(glyph->sign);
        }
    }
    return move + after;
}

} // namespace champion
