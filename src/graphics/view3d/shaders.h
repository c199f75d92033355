// The GLSL of the three things that OpenGL draws. All work in the room, so the light stays with the
// viewer. Squaring and square roots stand in for the sRGB curve: they are far cheaper with no GPU.
#pragma once

namespace champion::view3d::shaders {

inline constexpr const char* piece_vertex = R"(
uniform mat4 projection;
uniform mat4 placing;
uniform vec3 eye;
uniform vec3 body;
uniform vec3 trim;
uniform float foot;
uniform float polish; // 0 for the piece itself, and more for its reflection.
uniform float board_half_side;
uniform mat4 turntable;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 surface_normal;
layout(location = 2) in vec2 openness_and_trim;

out vec3 normal;
out vec3 to_eye;
out vec4 colour_and_openness;
out float metal;
out float opacity;

#ifdef FIGURED
uniform mat4 to_grain;
out vec2 on_grain;
#endif

void main() {
#ifdef FIGURED
    on_grain = (to_grain * vec4(position, 1.0)).xy;
#endif
    vec3 place = (placing * vec4(position, 1.0)).xyz;
    vec3 colour = mix(body, trim, openness_and_trim.y);
    float openness = openness_and_trim.x;
    vec3 viewer = eye;
    vec3 seen = place;
    opacity = 1.0;
    if (polish > 0.0) {
        openness = 1.0; // Creases are too fine for a reflection, which is not supersampled.
        viewer.z = -eye.z;
        seen.z = -place.z;
        vec3 bounce = mix(seen, eye, place.z / (place.z + eye.z));
        vec2 on_board = abs((bounce * mat3(turntable)).xy);
        float inset = board_half_side - max(on_board.x, on_board.y);
        opacity = polish * smoothstep(0.05, 0.3, inset) * (1.0 - smoothstep(0.0, 1.0, place.z));
    }
    normal = normalize(mat3(placing) * surface_normal);
    to_eye = normalize(viewer - place);
    float stature = mix(foot, 1.0, smoothstep(0.15, 0.75, position.z));
    colour_and_openness = vec4(colour * colour, openness * stature);
    metal = openness_and_trim.y;
    gl_Position = projection * vec4(seen, 1.0);
})";

inline constexpr const char* piece_fragment = R"(
uniform vec3 rim;
uniform float contour;
uniform float gloss;

in vec3 normal;
in vec3 to_eye;
in vec4 colour_and_openness;
in float metal;
in float opacity;

#ifdef FIGURED
uniform sampler2D grain;
uniform vec3 figure;
in vec2 on_grain;
#endif

out vec4 pixel;

const vec3 lamp = normalize(vec3(-0.62, -0.5, 0.68));
const vec3 window = normalize(vec3(0.85, 0.1, 0.25));

float band(float at, float middle, float reach) {
    return 1.0 - smoothstep(0.3 * reach, reach, abs(at - middle));
}

// Schlick's approximation of cosine to the power of sharpness.
float highlight(float cosine, float sharpness) {
    float c = clamp(cosine, 0.0, 1.0);
    float lobe = c / (sharpness - sharpness * c + c);
    return lobe * lobe;
}

void main() {
    vec3 n = normalize(normal);
    vec3 mirrored = reflect(-to_eye, n);
    float openness = colour_and_openness.a;
    vec3 surface = colour_and_openness.rgb;
#ifdef FIGURED
    float vein = smoothstep(0.2, 1.0, texture(grain, on_grain).r);
    surface = mix(surface, figure * figure, vein * (1.0 - metal));
#endif
    float grazing = 1.0 - clamp(dot(n, to_eye), 0.0, 1.0);
    float edge = grazing * grazing * (0.4 + 0.6 * grazing);

    // Light that has bounced off the board, or about in a crease, is warm.
    vec3 room = mix(vec3(0.3, 0.22, 0.14), vec3(0.44, 0.44, 0.45), 0.5 + 0.5 * n.z);
    vec3 light = room + vec3(0.74, 0.72, 0.68) * max(0.9 * dot(n, lamp) + 0.1, 0.0);
    light += vec3(0.09, 0.1, 0.12) * max(dot(n, window), 0.0);
#ifdef METAL
    // Metal shows the room: a bright ceiling, dark walls with two windows, and the board below.
    float walls = smoothstep(-0.55, -0.15, mirrored.z) * (1.0 - smoothstep(0.0, 0.45, mirrored.z));
    float across = mirrored.x / max(length(mirrored.xy), 0.2);
    float windows = band(across, -0.62, 0.3) + 0.6 * band(across, 0.85, 0.16);
    vec3 seen = mix(vec3(0.66, 0.6, 0.5), vec3(0.85), smoothstep(-0.3, 0.3, mirrored.z));
    seen *= (1.0 - 0.62 * band(across, 0.3, 0.45)) * (1.0 - 0.4 * walls);
    light = 0.3 * light + seen + 0.55 * windows;
#endif
    light *= mix(vec3(0.24, 0.16, 0.08), vec3(1.0), openness * openness);
    light *= 1.0 - contour * edge * vec3(0.9, 1.0, 1.12);

    float glint = highlight(dot(mirrored, lamp), 14.0);
    glint += 0.22 * highlight(dot(mirrored, window), 7.0);
    float sky = 0.035 * smoothstep(0.2, 1.0, mirrored.z);
    vec3 shine = gloss * (glint + sky) + rim * rim * edge * grazing * (1.0 + 0.8 * n.z);
    shine += metal * surface * (2.0 * glint + 14.0 * sky);

    vec3 colour = surface * light + shine * openness * openness;
    pixel = vec4(sqrt(min(colour, 1.0)), 1.0) * opacity;
})";

inline constexpr const char* board_vertex = R"(
uniform mat4 projection;
uniform mat4 placing;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 surface_normal;
layout(location = 2) in vec2 grain_place;
layout(location = 3) in vec3 early_wood;
layout(location = 4) in vec3 late_wood;

out vec2 on_grain;
out float light;
flat out vec3 early;
flat out vec3 late;

const vec3 lamp = normalize(vec3(-0.5, -0.3, 0.8));

void main() {
    vec3 place = (placing * vec4(position, 1.0)).xyz;
    vec3 normal = mat3(placing) * surface_normal;
    vec2 from_pool = place.xy - vec2(-0.8, 0.0);
    float remoteness = dot(from_pool, from_pool) / 165.0;
    float pool = 0.4 + 0.63 / (1.0 + remoteness + remoteness * remoteness);
    light = pool * (0.5 + 0.62 * max(dot(normal, lamp), 0.0));

    // The varnish gleams where the frame's edge rolls over.
    float gleam = 0.2 * normal.z * length(normal.xy) * (1.0 + dot(normal, lamp));
    early = early_wood + gleam * vec3(1.0, 0.8, 0.6);
    late = late_wood + gleam * vec3(1.0, 0.8, 0.6);
#ifdef PLAIN
    light = 1.0;
#endif
    on_grain = grain_place;
    gl_Position = projection * vec4(place, 1.0);
})";

inline constexpr const char* board_fragment = R"(
uniform sampler2D grain;

in vec2 on_grain;
in float light;
flat in vec3 early;
flat in vec3 late;

out vec4 pixel;

void main() {
    pixel = vec4(light * mix(early, late, texture(grain, on_grain).r), 1.0);
})";

inline constexpr const char* shadow_vertex = R"(
uniform mat4 projection;
uniform mat4 placing;

layout(location = 0) in vec2 corner;

out vec2 on_decal;

void main() {
    on_decal = corner;
    gl_Position = projection * placing * vec4(corner, 0.0, 1.0);
})";

inline constexpr const char* shadow_fragment = R"(
uniform sampler2D darkness;
uniform float strength;

in vec2 on_decal;

out vec4 pixel;

void main() {
    pixel = vec4(0.06, 0.03, 0.02, 1.0) * strength * texture(darkness, on_decal).r;
})";

} // namespace champion::view3d::shaders
