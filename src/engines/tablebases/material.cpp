#include "engines/tablebases/material.h"

#include <algorithm>
#include <span>

namespace champion::tablebases {
namespace {

constexpr std::string_view role_letters = "PNBRQK";

bool is_pawn(Piece piece) {
    return piece && piece.role() == Role::pawn;
}

/// The piece itself, and whatever it can be promoted to.
std::vector<Piece> futures_of(Piece piece) {
    std::vector<Piece> futures{piece};
    for (const Role role : promotion_roles) {
        if (is_pawn(piece)) {
            futures.emplace_back(piece.color(), role);
        }
    }
    return futures;
}

void add_once(std::vector<MaterialKey>& materials, MaterialKey material) {
    material = TableLayout{material}.normalised().material;
    if (material.first && std::ranges::count(materials, material) == 0) {
        materials.push_back(material);
    }
}

} // namespace

std::optional<MaterialKey> MaterialKey::named(std::string_view name) {
    const std::vector<MaterialKey> all = all_materials();
    const auto found = std::ranges::find(all, name, &MaterialKey::name);
    return found != all.end() ? std::optional(*found) : std::nullopt;
}

std::string MaterialKey::name() const {
    ByColor<std::string> sides{"K", "K"};
    for (const Piece piece : {first, second}) {
        if (piece) {
            sides[piece.color()] += role_letters[static_cast<std::size_t>(piece.role())];
        }
    }
    return sides[Color::white] + sides[Color::black];
}

int MaterialKey::pawns() const {
    return (is_pawn(first) ? 1 : 0) + (is_pawn(second) ? 1 : 0);
}

std::size_t MaterialKey::table_size() const {
    return std::size_t{pawns() > 0 ? 64U : 32U} << (6 * (men() - 1));
}

std::vector<MaterialKey> MaterialKey::successors() const {
    std::vector<MaterialKey> found{*this};
    for (const auto& [mover, other] : {std::pair(first, second), {second, first}}) {
        for (const Piece future : futures_of(mover)) {
            add_once(found, {future, other});
            if (future == mover || (other && other.color() != mover.color())) {
                add_once(found, {future, {}});
            }
        }
    }
    found.erase(found.begin());
    return found;
}

std::vector<MaterialKey> all_materials() {
    std::vector<MaterialKey> all;
    for (const Role role : std::span(all_roles).first(5)) {
        add_once(all, {{Color::white, role}, {}});
        for (const Role other : std::span(all_roles).first(5)) {
            for (const Color side : both_colors) {
                add_once(all, {{Color::white, role}, {side, other}});
            }
        }
    }
    std::ranges::stable_sort(all, {},
                             [](MaterialKey each) { return std::pair(each.men(), each.pawns()); });
    return all;
}

TableLayout TableLayout::of(const Placement& placement, Color turn) {
    TableLayout layout{.turn = turn};
    for (const Square square : placement.occupied()) {
        const Piece piece = placement.at(square);
        if (piece.role() == Role::king) {
            layout.squares[static_cast<std::size_t>(piece.color())] = square;
        } else {
            layout.squares[layout.material.first ? 3 : 2] = square;
            (layout.material.first ? layout.material.second : layout.material.first) = piece;
        }
    }
    return layout;
}

TableLayout TableLayout::normalised() const {
    TableLayout layout = *this;
    auto& [first, second] = layout.material;
    const auto rank_of = [](Piece piece) {
        return piece ? 1 + 2 * static_cast<int>(piece.role()) +
                           (piece.color() == Color::white ? 1 : 0)
                     : 0;
    };
    if (rank_of(second) > rank_of(first)) {
        std::swap(first, second);
        std::swap(layout.squares[2], layout.squares[3]);
    }
    if (first && first.color() == Color::black) {
        first = {Color::white, first.role()};
        second = second ? Piece(~second.color(), second.role()) : second;
        std::swap(layout.squares[0], layout.squares[1]);
        for (Square& square : layout.squares) {
            square = square.seen_by(Color::black);
        }
        layout.turn = ~turn;
    }
    return layout;
}

} // namespace champion::tablebases
