#include "graphics/shapes/surface_nets.h"

#include <array>
#include <unordered_map>

namespace champion::shapes {

namespace {

glm::ivec3 step_along(int axis) {
    glm::ivec3 step(0);
    step[axis % 3] = 1;
    return step;
}

class Net {
public:
    Net(const Field& field, const Box& bounds, float cell)
        : origin_(bounds.low - 2 * cell),
          cell_(cell),
          size_(glm::ivec3((bounds.high - bounds.low) / cell) + 5) {
        for (int z = 0; z < size_.z; ++z) {
            for (int y = 0; y < size_.y; ++y) {
                sample_row(field, y, z);
            }
        }
    }

    Mesh weave() && {
        for (int z = 1; z + 1 < size_.z; ++z) {
            for (int y = 1; y + 1 < size_.y; ++y) {
                for (int x = 1; x + 1 < size_.x; ++x) {
                    cover_edges_from({x, y, z});
                }
            }
        }
        return std::move(mesh_);
    }

private:
    int index_of(glm::ivec3 node) const { return (node.z * size_.y + node.y) * size_.x + node.x; }
    float value(glm::ivec3 node) const { return values_[index_of(node)]; }

    /// Far from the surface only the sign matters, so one sample serves for several nodes.
    void sample_row(const Field& field, int y, int z) {
        for (int x = 0; x < size_.x;) {
            const float distance = field(origin_ + glm::vec3(x, y, z) * cell_);
            const int clear = static_cast<int>(0.5f * std::abs(distance) / cell_) - 1;
            const int nodes = std::clamp(clear, 1, size_.x - x);
            values_.insert(values_.end(), nodes, distance);
            x += nodes;
        }
    }

    void cover_edges_from(glm::ivec3 node) {
        const bool inside = value(node) < 0;
        for (int axis = 0; axis < 3; ++axis) {
            if (inside != (value(node + step_along(axis)) < 0)) {
                const glm::ivec3 u = step_along(axis + (inside ? 1 : 2));
                const glm::ivec3 v = step_along(axis + (inside ? 2 : 1));
                const std::array corners{vertex_in(node - u - v), vertex_in(node - v),
                                         vertex_in(node), vertex_in(node - u)};
                mesh_.add_quad(corners[0], corners[1], corners[2], corners[3]);
            }
        }
    }

    std::uint32_t vertex_in(glm::ivec3 cell) {
        const auto next = static_cast<std::uint32_t>(mesh_.vertices.size());
        const auto [entry, is_new] = vertices_.try_emplace(index_of(cell), next);
        if (is_new) {
            mesh_.vertices.push_back({origin_ + mean_crossing(cell) * cell_});
        }
        return entry->second;
    }

    glm::vec3 mean_crossing(glm::ivec3 cell) const {
        glm::vec3 sum(0);
        float count = 0;
        for (int edge = 0; edge < 12; ++edge) {
            const int axis = edge / 4;
            const glm::ivec3 from =
                cell + step_along(axis + 1) * (edge & 1) + step_along(axis + 2) * (edge >> 1 & 1);
            const glm::ivec3 to = from + step_along(axis);
            if ((value(from) < 0) != (value(to) < 0)) {
                const float part = value(from) / (value(from) - value(to));
                sum += glm::mix(glm::vec3(from), glm::vec3(to), part);
                ++count;
            }
        }
        return sum / count;
    }

    glm::vec3 origin_;
    float cell_;
    glm::ivec3 size_;
    std::vector<float> values_;
    std::unordered_map<int, std::uint32_t> vertices_;
    Mesh mesh_;
};

} // namespace

Mesh surface_net(const Field& field, const Box& bounds, float cell) {
    return Net(field, bounds, cell).weave();
}

} // namespace champion::shapes
