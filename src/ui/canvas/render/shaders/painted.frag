#version 440

layout(location = 0) in vec4 texelAndOptions;
layout(location = 1) in vec4 fragmentFill;
layout(location = 2) in vec4 fragmentEdge;
layout(location = 3) in vec4 fragmentStroke;

layout(location = 0) out vec4 color;

layout(binding = 1) uniform sampler2D page;

// Figure::drawMask says what a mask's channels hold.
void main()
{
    vec4 texel = texture(page, texelAndOptions.xy);
    vec4 fill = mix(fragmentFill, fragmentEdge, min(texel.g / max(texel.r, 0.001), 1.0));
    fill = vec4(fill.rgb, 1.0) * fill.a;
    vec4 stroke = fragmentStroke * texel.b;
    vec4 shape = stroke + fill * (texel.r * (1.0 - stroke.a));
    color = mix(texel * fill, shape, texelAndOptions.w) * texelAndOptions.z;
}
