// glTF's metal and roughness material, under the sun and the sky. With FEATURES it writes linear light, already
// multiplied by its opacity. With PLAIN it reads no shadows and no probe, and writes what the canvas would show. With
// neither, it writes its outline's colour. With HOLES, it keeps only the points whose alpha is from parameters.x up to
// parameters.y. If parameters.z is 1, it writes the share of what is behind that gets through.
in vec3 position;
centroid in vec3 smooth_normal;
centroid in vec4 vertex_colour;
flat in uvec4 surface;
out vec4 pixel;

struct Map {
    vec3 to_u;
    float coordinate_set;
    vec3 to_v;
    float is_present;
};

layout(std140) uniform Material {
    Map colour_map, finish_map, normal_map, shade_map, emission_map;
    vec3 emission;
    float normal_scale;
    float occlusion_strength;
    float transmission;
    float is_blended;
    float is_unlit;
};

#if defined(COLOUR_MAP) || defined(OTHER_MAPS)
in vec4 coordinates;
uniform sampler2D colour_picture, finish_picture, normal_picture, occlusion_picture, emission_picture;

vec2 place_in(Map map) {
    vec3 at = vec3(map.coordinate_set == 0.0 ? coordinates.xy : coordinates.zw, 1.0);
    return vec2(dot(map.to_u, at), dot(map.to_v, at));
}
#endif

#ifdef FEATURES
uniform samplerCube probe_map;

vec3 room_toward(vec3 direction, float roughness) { return textureLod(probe_map, direction, 5.5 * roughness * (2.0 - roughness)).rgb * HEADROOM; }
float sunlit_here(vec3 facing) { return dot(facing, toward_sun) > 0.0 ? sunlit_share(position, facing, 0.0) : 0.0; }
vec3 written_light(vec3 light) { return stored(light, gl_FragCoord.xy); }
vec3 written_share(vec3 share) { return share; }
#endif

#ifdef PLAIN
vec3 room_toward(vec3 direction, float roughness) { return 1.3 * sky_toward(direction, roughness, ground); }
float sunlit_here(vec3 facing) { return step(0.0, dot(facing, toward_sun)); }
vec3 written_share(vec3 share) { return pow(max(share, 0.0), vec3(1.0 / 2.2)); }
vec3 written_light(vec3 light) { return written_share(tone_mapped(light * exposure)); }
#endif

#if defined(FEATURES) || defined(PLAIN)
struct Surface {
    vec3 colour;
    vec3 normal;
    float roughness;
    float metalness;
    float coat;
    float openness;
    vec3 emission;
};

vec3 unit_or(vec3 way, vec3 otherwise) { return dot(way, way) > 1e-30 ? normalize(way) : otherwise; }

#ifdef OTHER_MAPS
// The tangents are the ways in which u and v grow, so mirrored coordinates need no sign. A map's Y is up, against v.
vec3 bumped(vec3 normal) {
    vec2 at = place_in(normal_map), across = dFdx(at), up = dFdy(at);
    vec3 bump = texture(normal_picture, at).xyz * 2.0 - 1.0;
    mat2x3 steps = mat2x3(dFdx(position), dFdy(position)) * sign(across.x * up.y - across.y * up.x);
    vec3 along_u = steps * vec2(up.y, -across.y), along_v = steps * vec2(-up.x, across.x);
    vec3 tangent = unit_or(along_u - normal * dot(normal, along_u), vec3(0.0));
    vec3 bitangent = cross(normal, tangent);
    bitangent *= -sign(dot(bitangent, along_v));
    return unit_or((tangent * bump.x + bitangent * bump.y) * normal_scale + normal * bump.z, normal);
}
#endif

Surface surface_here(vec3 colour, vec3 normal) {
    vec4 finish = bytes_of(surface.x), overlay = colour_of(surface.y);
    Surface it = Surface(mix(colour, to_linear(overlay.rgb), overlay.a), normal, finish.x, finish.y, finish.z, 1.0,
                         emission * uintBitsToFloat(surface.w));
#ifdef OTHER_MAPS
    if (finish_map.is_present != 0.0) {
        vec3 texel = texture(finish_picture, place_in(finish_map)).rgb;
        it.roughness *= texel.g;
        it.metalness *= texel.b;
    }
    if (normal_map.is_present != 0.0) it.normal = bumped(normal);
    if (shade_map.is_present != 0.0) it.openness = mix(1.0, texture(occlusion_picture, place_in(shade_map)).r, occlusion_strength);
    if (emission_map.is_present != 0.0) it.emission *= texture(emission_picture, place_in(emission_map)).rgb;
#endif
    if (!gl_FrontFacing) it.normal = -it.normal;
    return it;
}

// The light that the tone map shows as this colour, as in uniforms.cpp. The canvas has a plain gamma, and sRGB has not.
vec3 shown_as(vec3 colour) {
    vec3 light = to_linear(mix(1.055 * pow(colour, vec3(1.0 / 2.4)) - 0.055, colour * 12.92, step(colour, vec3(0.0031308))));
    float peak = peak_of(light);
    if (peak > 0.76) light *= (0.0576 / (1.0 - min(peak, 0.92)) + 0.52) / peak;
    float least = -peak_of(-light);
    return (light + (least < 0.04 ? 0.4 * sqrt(least) - least : 0.04)) / exposure;
}

// The GGX distribution, with Kelemen's visibility term. A lamp has a size, so no highlight is a point.
float highlight(vec3 normal, vec3 toward_eye, float roughness) {
    vec3 halfway = normalize(toward_sun + toward_eye);
    float width = max(roughness * roughness, 0.03), alignment = dot(normal, halfway), spread = dot(toward_sun, halfway);
    float peak = width / (alignment * alignment * (width * width - 1.0) + 1.0);
    return min(peak * peak * 0.25 / max(spread * spread, 0.1), 40.0);
}

// The probe and the sun, as a surface with this normal mirrors them.
vec3 reflection(vec3 normal, vec3 toward_eye, float roughness, vec3 sunlight, float openness) {
    vec3 room = room_toward(reflect(-toward_eye, normal), roughness);
    // A little darker than it is, or polished metal would be lost against the backdrop.
    return 0.72 * room * openness + sunlight * highlight(normal, toward_eye, roughness);
}

float grazing(vec3 normal, vec3 toward_eye) { return 0.8 * pow(1.0 - clamp(dot(normal, toward_eye), 0.0, 1.0), 4.0); }

// What comes back to the eye. `through` is the share of what is behind that does too.
vec3 lit(Surface it, vec3 facing, vec3 toward_eye, out vec3 through) {
    float squareness = clamp(dot(it.normal, toward_eye), 0.0, 1.0);
    vec3 sunlight = sun * (sunlit_here(facing) * max(dot(it.normal, toward_sun), 0.0));
    // Some of the sky's light comes from the camera, so a side that is turned from the sun still shows its form.
    vec3 ambient = sky_toward(it.normal, 1.0, ground) * (0.8 + 0.4 * squareness) * it.openness;
    vec3 arriving = ambient + sunlight * mix(0.5, 1.0, it.openness);

    float gloss = 1.0 - it.roughness;
    vec3 reflectance = mix(vec3(0.04), it.colour, it.metalness);
    vec3 mirrored = mix(reflectance, vec3(1.0), grazing(it.normal, toward_eye) * gloss * gloss);
    vec3 sharp = reflection(it.normal, toward_eye, it.roughness, sunlight, it.openness);
    // Light bounces about in a rough surface until it leaves as from a matt one, so rough metal keeps its colour.
    vec3 specular = mirrored * mix(sharp, 0.95 * arriving, it.roughness * it.roughness);

    // Nothing blurs what is behind frosted glass, so it is milky instead.
    float clearness = transmission * (1.0 - 0.6 * it.roughness);
    vec3 body = it.colour * (1.0 - it.metalness);
    through = body * clearness * max(1.0 - 2.0 * mirrored, 0.0);
    vec3 light = body * (1.0 - clearness) * arriving + specular + it.emission;
    if (it.coat == 0.0) return light;
    float lacquer = it.coat * mix(0.04, 1.0, grazing(facing, toward_eye));
    return mix(light, reflection(facing, toward_eye, 0.08, sunlight, it.openness), lacquer);
}

vec4 shaded(vec4 colour) {
    vec3 toward_eye = normalize(eye - position);
    vec3 normal = unit_or(smooth_normal, toward_eye), through = vec3(0.0);
    Surface it = surface_here(colour.rgb, normal);
    vec3 light = is_unlit != 0.0 ? shown_as(it.colour) : lit(it, gl_FrontFacing ? normal : -normal, toward_eye, through);
    light = mix(light, to_linear(colour_of(surface.y).rgb) * (1.0 - through) / exposure, colour_of(surface.z).a);
    float opacity = bytes_of(surface.x).w * mix(1.0, colour.a, is_blended);
    if (parameters.z != 0.0) return vec4(written_share(mix(vec3(1.0), through, opacity)), 1.0);
    return vec4(written_light(light), 1.0) * opacity;
}
#endif

void main() {
    vec4 colour = vertex_colour;
#ifdef COLOUR_MAP
    if (colour_map.is_present != 0.0) colour *= texture(colour_picture, place_in(colour_map));
#endif
#if defined(FEATURES) || defined(PLAIN)
    pixel = shaded(colour);
#else
    pixel = vec4(colour_of(surface.z).rgb, 1.0);
#endif
#ifdef HOLES
    // Last, since derivatives need every neighbour.
    if (colour.a < parameters.x || colour.a >= parameters.y) discard;
#endif
}
