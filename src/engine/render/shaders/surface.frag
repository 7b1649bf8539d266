// Metal and roughness shading under a clear coat. Writes linear light, already multiplied by its opacity.
centroid in vec3 position;
centroid in vec3 smooth_normal;
in vec3 albedo;
in vec3 pattern;
flat in uvec4 surface;
out vec4 pixel;

uniform sampler2D albedo_map;
uniform samplerCube probe_map;
#ifdef FINE
uniform sampler2D mirror_map;
#endif

struct Surface {
    vec3 colour;
    vec3 normal;
    float roughness;
    float metalness;
    float coat;
};

vec3 nearly_linear(vec3 srgb) { return srgb * srgb * (0.74 + 0.26 * srgb); }

// One blotch to each unit, from -0.5 to 0.5.
float blotches(vec2 at) { return textureLod(noise, at / 32.0, 0.0).r - 0.5; }
vec2 ripples(vec2 at) { return texture(noise, at / 32.0).ba - 0.5; }

// From 0 to 1. Each whole height is another part of the same texture.
float solid_blotches(vec3 at) {
    const vec2 storey = vec2(13.0, 7.0);
    vec2 below = at.xz + floor(at.y) * storey;
    return 0.5 + mix(blotches(below), blotches(below + storey), smoothstep(0.0, 1.0, fract(at.y)));
}

void add_rust(inout Surface it, float amount) {
    // Turned, so that no panel lies along the noise's grid.
    vec3 at = mat3(0.8, 0.36, -0.48, -0.6, 0.48, -0.64, 0.0, 0.8, 0.6) * pattern;
    float lowness = 0.3 * (1.0 - smoothstep(-0.3, 1.1, pattern.y));
    float mask = 0.65 * solid_blotches(at * 3.2) + 0.35 * solid_blotches(at * 16.0) + lowness;
    float share = smoothstep(-0.08, 0.08, mask - 0.92 + 0.45 * amount);
    it = Surface(mix(it.colour, vec3(0.157, 0.04, 0.01), share), it.normal, mix(it.roughness, 0.95, share),
                 mix(it.metalness, 0.08, share), it.coat * (1.0 - share));
}

// Hummocks, and between them the ripples that wind leaves, which fade before they are too fine to draw.
void add_drifts(inout Surface it, vec2 at) {
    vec4 broad = textureLod(noise, at * (0.12 / 32.0), 0.0), fine = texture(noise, at * (1.4 / 32.0) * vec2(0.6, 0.35));
    const vec2 downwind = vec2(-0.26, -0.97);
    float phase = dot(position.xz, downwind) * 27.0 + 26.0 * broad.r + 13.0 * fine.r;
    float ripple = sin(phase + 0.7 * sin(phase)) * clamp(1.2 - 0.55 * fwidth(phase), 0.0, 1.0) * smoothstep(0.35, 1.1, broad.r + 0.6 * fine.r);
    it.colour = mix(it.colour, nearly_linear(colour_of(surface.z).rgb), clamp(1.05 - 0.8 * broad.r - 0.3 * fine.r - 0.1 * ripple, 0.0, 1.0));
    it.normal.xz += downwind * ripple * 0.06 + (broad.ba - 0.5) * 0.3 + (fine.ba - 0.5) * 0.1;
    it.normal = normalize(it.normal);
}

void add_mottle(inout Surface it, vec2 at, float amount) {
    float patches = blotches(at * 0.19);
#ifdef FINE
    patches += 0.55 * blotches(at.yx * 0.67);
#endif
    float grain = texture(noise, at * 0.105).g - 0.5;
    it.colour *= 1.0 + amount * (patches * vec3(0.42, 0.34, 0.22) + grain * 0.34);
}

// Rough water has waves that lap and foam at the shore; smooth water only ripples.
void make_water(inout Surface it, vec2 at) {
    float swell = smoothstep(0.2, 0.4, it.roughness);
    vec2 broad = ripples(at * vec2(0.4, 0.7) + seconds * 0.23);
    vec2 slope = broad + 0.6 * ripples(at.yx * 1.5 + broad - seconds * 0.37);
    float shore = has_occlusion * textureLod(bounce_map, in_area(position), 0.0).a;
    float lap = sin(shore * 11.0 - seconds * 1.2 + broad.x * 4.0);
    float foam = swell * max(smoothstep(0.8, 0.86, shore + 0.05 * lap + 0.14 * slope.y),
                             0.6 * smoothstep(0.9, 0.97, lap) * smoothstep(0.12, 0.4, shore + 0.4 * slope.x));
    // Light gathers in thin wandering lines where two trains of ripples cancel.
    float lines = (1.0 - smoothstep(0.0, 0.05, abs(slope.x))) * smoothstep(-0.05, 0.3, slope.y);
    float shallows = sqrt(shore) * mix(0.6, 1.0, swell) + 0.25 * blotches(at * 0.11) + 0.12 * broad.y;
    it.colour *= mix(vec3(0.36, 0.62, 0.78), vec3(1.1, 1.4, 1.1), shallows);
    it.colour = mix(it.colour, vec3(0.85, 0.9, 0.9), max(0.9 * foam, 0.22 * lines));
    it.normal = normalize(it.normal + vec3(slope.x, 0.0, slope.y) * mix(0.09, 0.15, swell));
    it.roughness = 0.6;
    it.coat = 1.0 - foam;
}

// Drifts of lush and of dry grass, which the blades share with the ground that they grow from.
void make_lawn(inout Surface it) {
    float dryness = blotches(position.xz * 0.13) + 0.45 * blotches(position.zx * 0.53);
    float grain = texture(noise, position.xz * 0.09).g - 0.5;
    it.colour *= mix(vec3(0.66, 0.82, 0.92), vec3(1.26, 1.14, 0.92), clamp(0.5 + dryness, 0.0, 1.0)) * (1.0 + 0.3 * grain);
}

// The slope of the rings that drops make: one to each cell, each in its own time.
vec2 rain_rings(vec2 at) {
    float age = fract(seconds * 1.3 + 7.0 * textureLod(noise, (floor(at) + 0.5) / 128.0, 0.0).g);
    vec2 out_from_drop = fract(at) - 0.5;
    return out_from_drop * max(1.0 - 14.0 * abs(length(out_from_drop) - 0.43 * age), 0.0) * (1.0 - age);
}

void add_weather(inout Surface it, vec2 at, float share, bool takes_puddles) {
    float patches = blotches(at * 0.33) + 0.3 * blotches(at * 1.9);
    float wet = wetness * share;
    it.colour *= 1.0 - 0.3 * wet;
    if (with_wetness && wet > 0.0 && takes_puddles) {
        float level = step(0.98, it.normal.y);
        float puddle = smoothstep(0.0, 0.14, patches + 0.5 * wet - 0.52) * level;
        it.roughness = mix(it.roughness, min(it.roughness, 0.5), wet);
        // More than water really reflects, or a camera that looks down would see none of it.
        it.coat = max(it.coat, wet * (0.4 + 0.9 * level + 2.2 * puddle));
        it.colour *= 1.0 - 0.35 * puddle;
        it.normal.xz += mix(0.12 * ripples(at * 6.0), 0.9 * rain_rings(at * 1.2), puddle) * wet;
        it.normal = normalize(it.normal);
    }
    float lying = snow * share;
    if (!with_snow || lying == 0.0) return;
    // Less than a full share is a dusting.
    float cover = smoothstep(0.0, 0.14, it.normal.y + patches * 0.4 - 0.5) * clamp(1.7 * lying - 0.66 + (1.0 - lying) * (0.2 * patches + 0.25 * blotches(at * 6.0)), 0.0, 1.0);
    vec2 drift = (0.3 * ripples(at * 0.4) + 0.1 * ripples(at * 2.3)) * cover;
    it = Surface(mix(it.colour, vec3(0.86, 0.88, 0.92), cover), normalize(it.normal + vec3(drift.x, 0.0, drift.y)),
                 mix(it.roughness, 0.8, cover), it.metalness * (1.0 - cover), it.coat * (1.0 - cover));
}

// Grooves smear a reflection across themselves, as a cylinder lying along them would.
void brush(inout Surface it, vec3 toward_eye) {
    bool is_end = abs(it.normal.z) > 0.9;
    vec2 at = is_end ? pattern.yx : vec2(pattern.x + pattern.y, pattern.z);
    float lines = texture(noise, at * vec2(2.3, 0.02)).g + texture(noise, at * vec2(0.41, 0.005)).g - 1.0;
    it.colour *= 1.0 + 0.2 * lines;
    vec3 across = normalize(cross(it.normal, is_end ? vec3(1, 0, 0) : vec3(0, 0, 1)));
    it.normal = normalize(it.normal + across * (0.55 * dot(across, toward_eye) + 0.06 * lines));
}

Surface surface_here(uint shading, vec4 extras, vec3 toward_eye) {
    vec4 finish = bytes_of(surface.x);
    Surface it = Surface(albedo, normalize(smooth_normal), max(finish.x, 0.06), finish.y, extras.y);
    vec2 at = mat2(0.8, 0.6, -0.6, 0.8) * position.xz + position.y * vec2(0.9, 0.5);
    if (with_texture && surface.w >= 256u) it.colour *= texture(albedo_map, pattern.xy).rgb;
    if (with_rust && finish.z > 0.0) add_rust(it, finish.z);
    if (with_drifts && shading == drifted) add_drifts(it, at);
    if (with_brushing && shading == brushed) brush(it, toward_eye);
    if (with_lawn && finish.w > 0.0 && shading == foliage) make_lawn(it);
    else if (with_mottle && finish.w > 0.0) add_mottle(it, at, finish.w);
    if (with_water && shading == water) make_water(it, at);
    else if ((with_snow || with_wetness) && (snow + wetness) * extras.z > 0.0 && extras.x == 0.0) add_weather(it, at, extras.z, shading != foliage);
    return it;
}

vec3 reflection(vec3 direction, vec3 normal, float roughness) {
#ifdef FINE
    if (with_mirror && has_mirror != 0.0 && normal.y > 0.95 && abs(position.y - mirror_height) < 0.04 * occlusion_radius) {
        vec2 at = clamp((gl_FragCoord.xy - viewport.xy) / viewport.zw + normal.xz * 0.12, 0.004, 0.996);
        return textureLod(mirror_map, panel.xy + at * panel.zw, 0.4 + 7.0 * roughness).rgb * HEADROOM;
    }
#endif
    if (with_room && is_room != 0.0) {
        vec3 to_walls = (area_min + area_size * step(0.0, direction) - position) / direction;
        direction = position + direction * max(-peak_of(-to_walls), 0.0) - probe;
    }
    return textureLod(probe_map, direction, 5.5 * roughness * (2.0 - roughness)).rgb * HEADROOM;
}

// The GGX distribution, with Kelemen's visibility term.
float highlight(float alignment, float spread, float roughness) {
    float width = roughness * roughness;
    float peak = width / (alignment * alignment * (width * width - 1.0) + 1.0);
    return min(peak * peak * 0.25 / max(spread * spread, 0.1), 60.0);
}

bool is_matt(Surface it) { return it.roughness > 0.75 && it.metalness + it.coat == 0.0; }

// Adds what comes back of one light.
void shine(Surface it, vec3 arriving, vec3 toward, vec3 toward_eye, inout vec3 diffuse, inout vec3 specular) {
    arriving *= max(dot(it.normal, toward), 0.0);
    diffuse += arriving;
    if (!with_gloss || is_matt(it)) return;
    vec3 halfway = normalize(toward + toward_eye);
    float alignment = dot(it.normal, halfway), spread = dot(toward, halfway);
    vec3 glint = mix(vec3(0.04), it.colour, it.metalness) * highlight(alignment, spread, max(it.roughness, 0.12));
    if (with_coat && it.coat > 0.0) glint += 0.05 * it.coat * highlight(alignment, spread, 0.16);
    specular += arriving * glint;
}

void main() {
    uint shading = surface.w & 255u;
    vec4 extras = bytes_of(surface.y);
    vec3 toward_eye = normalize(eye - position);
    Surface it = surface_here(shading, extras, toward_eye);
    vec3 facing = normalize(smooth_normal);

    float open = openness(position, facing);
    vec3 ambient = ambient_light(position, it.normal);
    // Corners lose warm light faster than blue, as shade does.
    vec3 diffuse = ambient * mix(vec3(0.1, 0.13, 0.22), vec3(1.0), open);
    vec3 specular = vec3(0.0);

    float sun_cosine = dot(facing, toward_sun);
    float sunlit = sun_cosine > 0.0 || shading == foliage ? sunlit_share(position, facing, 1.0 / gl_FragCoord.w) : 0.0;
    vec3 sunlight = sun * (sunlit * clear_of_clouds(position) * mix(0.7, 1.0, open));
    shine(it, sunlight, toward_sun, toward_eye, diffuse, specular);
    if (shading == foliage) diffuse += sunlight * 0.2 * (1.0 - abs(sun_cosine));

    // A face turned from the sun has no shadow of its own to lend.
    float lent = mix(0.7, sunlit, smoothstep(0.0, 0.25, sun_cosine));
    for (uvec4 list = with_lights ? lights_near(position) : uvec4(0); with_lights && list.x != 0u;) {
        vec3 toward;
        vec3 arriving = next_light(list, position, lent, toward) * mix(0.4, 1.0, open);
        // A little reaches every side, in place of what a lamp's pool bounces.
        diffuse += 0.1 * arriving;
#ifdef FINE
        if (arriving != vec3(0.0)) shine(it, arriving, toward, toward_eye, diffuse, specular);
#else
        diffuse += arriving * max(dot(it.normal, toward), 0.0) * (1.0 + it.metalness);
#endif
    }

    float grazing = pow(1.0 - clamp(dot(it.normal, toward_eye), 0.0, 1.0), 4.0);
    vec3 bounced = reflect(-toward_eye, it.normal);
    float gloss = 1.0 - it.roughness;
    vec3 reflectance = mix(vec3(0.04), it.colour, it.metalness);
    vec3 mirrored = mix(reflectance, vec3(1.0), (0.7 * grazing + 0.06 * gloss * gloss) * gloss * gloss);
    if (!with_gloss) mirrored = vec3(0.04);
    bool is_shiny = it.roughness < 0.5 || it.metalness > 0.0;
    specular += mirrored * open * (with_gloss && is_shiny ? reflection(bounced, it.normal, it.roughness) : ambient);
    // Metal keeps a little of its matt colour, for the light that its own model would bounce on to it.
    diffuse *= it.colour * (1.0 - 0.85 * it.metalness);
    if (with_coat && it.coat > 0.0) {
        float share = min(it.coat * mix(shading == water ? 0.32 : 0.09, 0.8, grazing), 0.8);
        diffuse *= 1.0 - share;
        specular = specular * (1.0 - share) + share * reflection(bounced, it.normal, 0.08) * mix(0.5, 1.0, open);
    }
    diffuse += (shading == window ? window_light : it.colour) * extras.x * (3.0 + 5.0 * extras.x);

    float opacity = extras.w;
    vec3 light = diffuse * opacity + specular * (with_glass && shading == glass ? min(10.0 * opacity, 1.0) : opacity);
    if (with_glass && shading == glass) opacity = mix(opacity, 1.0, 0.7 * grazing * min(10.0 * opacity, 1.0));
    vec4 overlay = colour_of(surface.z);
    if (overlay.a > 0.0) light = mix(light, nearly_linear(overlay.rgb) * opacity / exposure, overlay.a);
    pixel = vec4(stored(mix(light, backdrop_low * opacity, haze_at(position)), gl_FragCoord.xy), opacity);
}
