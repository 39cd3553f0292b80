#version 440

layout(location = 0) in vec2 fragmentTexel;
layout(location = 1) in vec4 fragmentTint;

layout(location = 0) out vec4 color;

layout(binding = 1) uniform sampler2D page;

void main()
{
    color = texture(page, fragmentTexel) * fragmentTint;
}
