-- The rest is the same in every export.

local ONE = 1000
local HALF_FINE_ANGLE = 0x40000 -- Added to an angle, it picks the nearest entry of the sine table.

local function divide(amount, divisor)
	return (amount - amount % divisor) / divisor
end

-- amount * part / whole, without overflowing 32 bits.
local function share(amount, part, whole)
	return divide(amount, whole) * part + divide(amount % whole * part, whole)
end

local function toFixed(thousandths)
	return share(thousandths, FRACUNIT, ONE)
end

local function toAngle(thousandths)
	return FixedAngle(toFixed(thousandths % (360 * ONE)))
end

local function valueAt(track, tic, default)
	if track == nil then return default end
	if type(track) == "number" then return track end
	local low, high = 1, #track + 1
	while high - low > 1 do
		local middle = divide(low + high, 2)
		if track[middle][1] <= tic then low = middle else high = middle end
	end
	local key, nextKey = track[low], track[low + 1]
	if nextKey == nil then return key[2] end

	local function mix(from, to)
		return from + share(to - from, tic - key[1], nextKey[1] - key[1])
	end
	if key[3] == nil then return mix(key[2], nextKey[2]) end
	local between = mix(key[3], key[4])
	return mix(mix(mix(key[2], key[3]), between), mix(between, mix(key[4], nextKey[2])))
end

local function toMap(hub, x, y, z)
	if UPRIGHT then y, z = -z, y end
	local cosine, sine = FixedMul(cos(hub.angle), hub.scale), FixedMul(sin(hub.angle), hub.scale)
	return hub.x + FixedMul(x, cosine) - FixedMul(y, sine), hub.y + FixedMul(x, sine) + FixedMul(y, cosine),
		hub.z + FixedMul(z, hub.scale)
end

local function positionAt(hub, part, tic)
	local z = toFixed(valueAt(part.z, tic, 0))
	if part.path then
		local point = part.path[min(tic + 1, #part.path)]
		return toMap(hub, point[1], point[2], z)
	end
	local radius = toFixed(valueAt(part.radius, tic, 0))
	local bearing = toAngle(valueAt(part.bearing, tic, 0)) + HALF_FINE_ANGLE
	return toMap(hub,
		toFixed(valueAt(part.x, tic, 0)) + FixedMul(cos(bearing), radius),
		toFixed(valueAt(part.y, tic, 0)) + FixedMul(sin(bearing), radius), z)
end

local function resize(mo, scale)
	if mo.scale == scale then return end
	mo.scale = scale
	-- The game scales these from their last values, so rounding would add up.
	mo.radius = FixedMul(mo.info.radius, mo.scale)
	mo.height = FixedMul(mo.info.height, mo.scale)
end

local function dress(mo, part, tic)
	local fade = 10 - divide(valueAt(part.opacity, tic, ONE) + 50, 100)
	if part.image ~= nil then
		local image = divide(valueAt(part.image, tic) + 500, ONE)
		mo.sprite = part.sprite or SPRITES[divide(image, FRAMES_PER_SPRITE) + 1]
		mo.rollangle = toAngle(valueAt(part.roll, tic, 0))
		mo.frame = (part.frame or image % FRAMES_PER_SPRITE) + max(0, min(fade, 9)) * FF_TRANS10
		mo.spriteyscale = toFixed(valueAt(part.stretch, tic, ONE))
	end
	if fade < 10 then
		mo.flags2 = mo.flags2 & ~MF2_DONTDRAW
		mo.flags = mo.flags | (mo.info.flags & MF_PAIN)
	else
		mo.flags2 = mo.flags2 | MF2_DONTDRAW
		mo.flags = mo.flags & ~MF_PAIN
	end
end

-- Each part moves on its own turn to think, which is what makes a ball lag or not.
local function thinkPart(mo)
	local hub = mo.epicycle_hub
	if not (hub and hub.valid) then
		P_RemoveMobj(mo)
		return
	end
	local animation = ANIMATIONS[hub.epicycle_animation]
	local part, tic = animation.parts[mo.epicycle_part], hub.epicycle_tic
	local ball = part.ball
	dress(mo, part, tic)
	if ball and tic >= ball.first and (ball.last == nil or tic <= ball.last) then
		resize(mo, FixedMul(hub.scale, ball.scale))
		if tic == ball.first or tic == animation.loopFrom then
			mo.angle = hub.angle + ball.angle + (tic - ball.first) * FixedAngle(mo.info.speed)
		end
		A_RotateSpikeBall(mo, ball.var1, 0)
		-- The action puts it half way up its centre.
		mo.z = hub.z + FixedMul(toFixed(valueAt(part.z, tic, 0)), hub.scale)
	else
		resize(mo, FixedMul(hub.scale, toFixed(valueAt(part.scale, tic, ONE))))
		mo.angle = hub.angle + toAngle(valueAt(part.angle, tic, 0))
		local x, y, z = positionAt(hub, part, tic)
		if part.strung and tic == animation.tics then
			local from, to = hub.epicycle_parts[part.strung[1]], hub.epicycle_parts[part.strung[2]]
			if from.valid and to.valid then
				x, y = from.x + FixedMul(to.x - from.x, part.strung[3]), from.y + FixedMul(to.y - from.y, part.strung[3])
			end
		end
		local height = FixedMul(mo.scale, toFixed(valueAt(part.stretch, tic, ONE)))
		P_MoveOrigin(mo, x, y, z - FixedMul(toFixed(part.foot or 0), height))
	end
end

local function spawnParts(hub, parts)
	local objects = {}
	for index, part in ipairs(parts) do
		local x, y, z = positionAt(hub, part, 0)
		if part.before then x, y = toMap(hub, part.before[1], part.before[2], 0) end
		objects[index] = P_SpawnMobj(x, y, z, part.type)
		objects[index].epicycle_hub = hub
		objects[index].epicycle_part = index
	end
	for index, part in ipairs(parts) do
		if part.ball then
			objects[index][part.ball.var1 == 0 and "target" or "tracer"] = objects[part.ball.centre]
		end
	end
	return objects
end

local function numberOf(name)
	for number, animation in ipairs(ANIMATIONS) do
		if animation.name == name then return number end
	end
	error(PREFIX .. " has no animation " .. tostring(name), 3)
end

local RIDERS_HUB = "epicycle_hub_of_" .. PREFIX

-- A level ring keeps its own bearing, or it would swing about whenever its rider turned.
local function follow(hub, rider)
	P_MoveOrigin(hub, rider.x, rider.y, rider.z + divide(rider.height, 2))
	if hub.scale ~= rider.scale then hub.scale = rider.scale end
	if UPRIGHT then hub.angle = rider.angle end
end

local function hubOf(mo)
	if mo.type == HUB then return mo end
	if mo[RIDERS_HUB] == nil then
		mo[RIDERS_HUB] = P_SpawnMobj(mo.x, mo.y, mo.z, HUB)
		mo[RIDERS_HUB].epicycle_rider = mo
	end
	return mo[RIDERS_HUB]
end

if RIDER then
	addHook("MobjThinker", function(rider) hubOf(rider) end, RIDER)
end

-- The change waits for the hub's turn to think, so that the new objects think in their order.
rawset(_G, PREFIX .. "_Play", function(mo, name, following)
	local number, after = numberOf(name), following and numberOf(following)
	if not hubOf(mo).valid then mo[RIDERS_HUB] = nil end
	local hub = hubOf(mo)
	hub.epicycle_next, hub.epicycle_after = number, after
end)

-- A rider keeps its removed hub, so that it gets no other until the next Play.
rawset(_G, PREFIX .. "_Stop", function(mo)
	local hub = hubOf(mo)
	if hub.valid then P_RemoveMobj(hub) end
end)

local listeners = {}
rawset(_G, PREFIX .. "_OnEvent", function(listener)
	listeners[#listeners + 1] = listener
end)

local function announce(hub, animation, tic)
	for _, event in ipairs(animation.events) do
		if event[1] == tic then
			for _, listener in ipairs(listeners) do
				if hub.valid then listener(hub, event[2], animation.name) end
			end
		end
	end
end

-- Each animation has objects of its own, since a ball's speed and its lag are settled when it spawns.
local function begin(hub, number)
	for _, mo in ipairs(hub.epicycle_parts or {}) do
		if mo.valid then P_RemoveMobj(mo) end
	end
	hub.epicycle_animation, hub.epicycle_next, hub.epicycle_tic = number, nil, 0
	hub.epicycle_parts = spawnParts(hub, ANIMATIONS[number].parts)
	announce(hub, ANIMATIONS[number], 0)
end

-- Not in MobjSpawn: there, the hub has no angle or scale yet, and may not think before its parts.
addHook("MobjThinker", function(hub)
	local rider = hub.epicycle_rider
	if rider and not (rider.valid and rider.health > 0) then
		P_RemoveMobj(hub)
		return
	end
	if rider then follow(hub, rider) end
	if hub.epicycle_next or hub.epicycle_parts == nil then
		begin(hub, hub.epicycle_next or 1)
		return
	end
	local animation = ANIMATIONS[hub.epicycle_animation]
	if hub.epicycle_tic == animation.tics then return end
	hub.epicycle_tic = hub.epicycle_tic + 1
	announce(hub, animation, hub.epicycle_tic)
	if not hub.valid or hub.epicycle_tic < animation.tics then return end
	if hub.epicycle_after and not hub.epicycle_next then
		local number = hub.epicycle_after
		hub.epicycle_after = nil
		begin(hub, number)
	elseif animation.loopFrom ~= nil then
		hub.epicycle_tic = animation.loopFrom
		announce(hub, animation, animation.loopFrom)
	end
end, HUB)

local function spareRider(mo, other)
	local hub = mo.epicycle_hub
	if hub and hub.valid and hub.epicycle_rider == other then return false end
end

local isHooked = {}
for _, animation in ipairs(ANIMATIONS) do
	for _, part in ipairs(animation.parts) do
		if not isHooked[part.type] then
			isHooked[part.type] = true
			addHook("MobjThinker", thinkPart, part.type)
			addHook("MobjCollide", spareRider, part.type)
		end
	end
end
