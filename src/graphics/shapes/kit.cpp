#include "graphics/shapes/kit.h"

namespace champion::shapes {

namespace {

class Packer {
public:
    void value(const auto& item) { write(std::as_bytes(std::span(&item, 1))); }

    void list(const auto& items) {
        value(items.size());
        write(std::as_bytes(std::span(items)));
    }

    std::vector<std::byte> bytes() && { return std::move(bytes_); }

private:
    void write(std::span<const std::byte> part) {
        bytes_.resize(bytes_.size() + part.size());
        std::ranges::copy_backward(part, bytes_.end());
    }

    std::vector<std::byte> bytes_;
};

class Unpacker {
public:
    explicit Unpacker(std::span<const std::byte> bytes) : rest_(bytes) {}

    void value(auto& item) { read(std::as_writable_bytes(std::span(&item, 1))); }

    template <typename Item>
    void list(std::vector<Item>& items) {
        std::size_t count = 0;
        value(count);
        ran_short_ = ran_short_ || count > rest_.size() / sizeof(Item);
        items.resize(ran_short_ ? 0 : count);
        read(std::as_writable_bytes(std::span(items)));
    }

    bool used_exactly() const { return !ran_short_ && rest_.empty(); }

private:
    void read(std::span<std::byte> part) {
        ran_short_ = ran_short_ || part.size() > rest_.size();
        if (!ran_short_) {
            std::ranges::copy(rest_.first(part.size()), part.begin());
            rest_ = rest_.subspan(part.size());
        }
    }

    std::span<const std::byte> rest_;
    bool ran_short_ = false;
};

/// The one statement of the layout, for both directions.
void transfer(Kit& kit, auto& stream) {
    for (Model& model : kit.models) {
        for (Mesh* mesh : {&model.fine, &model.coarse}) {
            stream.list(mesh->vertices);
            stream.list(mesh->indices);
        }
        stream.value(model.facing);
    }
    for (Shadow& shadow : kit.shadows) {
        stream.value(shadow.corner);
        stream.value(shadow.span);
        stream.value(shadow.darkness.side);
        stream.list(shadow.darkness.texels);
    }
}

} // namespace

Kit bake(const SetDesign& set) {
    Kit kit;
    for (const Role role : all_roles) {
        const Model& model = kit.models[role] = make_model(set[role]);
        for (const Color color : both_colors) {
            kit.shadows[Piece(color, role)] = piece_shadow(model.coarse, model.facing[color]);
        }
    }
    return kit;
}

std::vector<std::byte> pack(Kit kit) {
    Packer packer;
    transfer(kit, packer);
    return std::move(packer).bytes();
}

std::optional<Kit> unpack(std::span<const std::byte> bytes) {
    Kit kit;
    Unpacker unpacker(bytes);
    transfer(kit, unpacker);
    return unpacker.used_exactly() ? std::optional(std::move(kit)) : std::nullopt;
}

} // namespace champion::shapes
