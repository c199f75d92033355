// Which men an ending has, and where a position of it lies in its table.
#pragma once

#include "chess/rules/placement.h"

#include <string>
#include <vector>

namespace champion::tablebases {

inline constexpr int most_men = 4;

/// The men besides the kings, of which either or both may be nothing.
struct MaterialKey {
    Piece first;
    Piece second;

    /// "KQKR" and the like. Empty for anything else, or for more men than the tables have.
    static std::optional<MaterialKey> named(std::string_view name);

    std::string name() const;
    int men() const { return 2 + (first ? 1 : 0) + (second ? 1 : 0); }
    int pawns() const;
    std::size_t table_size() const;

    /// What one capture or promotion, or both at once, can make of it. Not the bare kings.
    std::vector<MaterialKey> successors() const;

    /// A small number that no other material has.
    std::size_t id() const {
        return static_cast<std::size_t>(first) * 13 + static_cast<std::size_t>(second);
    }
    static constexpr std::size_t ids = std::size_t{13} * 13;

    bool operator==(const MaterialKey&) const = default;
};

/// The 35 endings of three and four men, each after its successors.
std::vector<MaterialKey> all_materials();

/// A position with no rights. The squares are White's king, Black's, and the material's two men.
struct TableLayout {
    MaterialKey material;
    std::array<Square, most_men> squares{};
    Color turn = Color::white;

    /// It must have both kings, and at most four men.
    static TableLayout of(const Placement& placement, Color turn);

    /// The same position as the tables hold it: White is the stronger side, and the men are in
    /// order.
    TableLayout normalised() const;

    /// Mirror images share an index: left and right always, and top and bottom with no pawns.
    std::size_t index(bool has_pawns) const {
        const int mirror =
            (squares[0].column() > 3 ? 7 : 0) | (!has_pawns && squares[0].row() > 3 ? 56 : 0);
        const Square king(squares[0].index() ^ mirror);
        std::size_t index = static_cast<std::size_t>(king.row() * 4 + king.column()) * 2 +
                            static_cast<std::size_t>(turn);
        index = index * 64 + (squares[1].index() ^ mirror);
        index = index * 64 + (squares[2].index() ^ mirror);
        return material.second ? index * 64 + (squares[3].index() ^ mirror) : index;
    }

    static TableLayout at(MaterialKey material, std::size_t index) {
        TableLayout layout{material};
        for (int man = material.second ? 3 : 2; man > 0; --man, index /= 64) {
            layout.squares[man] = Square(static_cast<int>(index % 64));
        }
        layout.turn = static_cast<Color>(index % 2);
        layout.squares[0] = Square(static_cast<int>(index / 8 * 8 + index / 2 % 4));
        return layout;
    }
};

} // namespace champion::tablebases
