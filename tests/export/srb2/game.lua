-- Stand-ins for the parts of Sonic Robo Blast 2 that exported Lua uses, strict about 32-bit integers.
-- Usage: lua5.4 game.lua SCRIPT TICS SETUP
-- SETUP is Lua that runs after the script. After each tic, a line is printed for each object:
--   tic type x y angle scale hurts frame movedByTheAction z rollangle
-- where the frame is a sprite's name, a frame's number and its translucency, or "-" if nothing is drawn.

---@param number number
---@return integer
local function int32(number)
	local integer = math.tointeger(number)
	assert(integer and integer >= -2^31 and integer < 2^31, tostring(number) .. " is not a 32-bit integer")
	return integer
end

local function wrap(number) return (math.tointeger(number) + 0x80000000) % 0x100000000 - 0x80000000 end

local FRACUNIT = 65536
local game = {
	FRACUNIT = FRACUNIT, FF_TRANS10 = 0x10000, S_INVISIBLE = 0, SPR_SPIK = "SPIK",
	MT_PLAYER = "MT_PLAYER", MT_EGGMOBILE = "MT_EGGMOBILE",
	MF_NOBLOCKMAP = 0x10, MF_NOGRAVITY = 0x200, MF_NOCLIP = 0x1000, MF_NOCLIPHEIGHT = 0x4000000, MF_PAIN = 0x1000000,
	MF2_DONTDRAW = 0x8,
	mobjinfo = {}, states = {[0] = {}}, rawset = rawset, error = error, tostring = tostring, ipairs = ipairs, type = type, min = math.min, max = math.max
}
game._G = game
for _, name in ipairs({"MT_PLAYER", "MT_EGGMOBILE"}) do
	game.mobjinfo[name] = {spawnstate = 0, height = 48 * FRACUNIT, flags = 0}
end
local objects, hooks = {}, {MobjThinker = {}, MobjCollide = {}}
local thinkers = hooks.MobjThinker
local now = 0

function game.freeslot(...)
	for _, name in ipairs({...}) do
		assert(name:match("^%u+_[%u%d_]+$") and not rawget(game, name), name .. " cannot be allocated")
		rawset(game, name, name:match("^SPR_(....)$") or name)
	end
end

function game.addHook(hook, handler, objectType)
	assert(not hooks[hook][objectType])
	hooks[hook][objectType] = handler
end

--- For a test: whether a player that runs into the object is hurt.
function game.wouldHurt(mo, player)
	return mo.flags & game.MF_PAIN ~= 0 and hooks.MobjCollide[mo.type](mo, player) ~= false
end

function game.FixedMul(a, b) return int32(int32(a) * int32(b) // FRACUNIT) end

function game.sin(angle)
	local index = wrap(angle) % 0x100000000 >> 19
	if index % 4096 == 2048 then return index == 2048 and FRACUNIT or -FRACUNIT end
	return int32((math.modf(FRACUNIT * math.sin(2 * math.pi * index / 8192))))
end

function game.cos(angle) return game.sin(angle + 0x40000000) end

-- As docs/motion.md has it, but for the rare degrees at which the game is stranger still.
function game.FixedAngle(degrees)
	local rest = math.abs(int32(degrees)) % (360 * FRACUNIT)
	local worth, owed = rest // 45 * 32, rest % 45
	for _, coin in ipairs({{22, 16}, {11, 8}, {5, 4}, {2, 2}, {1, 1}}) do
		worth, owed = worth + owed // coin[1] * coin[2], owed % coin[1]
	end
	return wrap((degrees < 0 and -256 or 256) * worth)
end

function game.P_MoveOrigin(mo, x, y, z) mo.x, mo.y, mo.z = int32(x), int32(y), int32(z) end
function game.P_RemoveMobj(mo) mo.valid = false end

function game.P_SpawnMobj(x, y, z, objectType)
	local info = game.mobjinfo[objectType]
	for _, field in ipairs({"speed", "radius", "height"}) do info[field] = info[field] or 0 end
	local mo = {valid = true, type = objectType, info = info, angle = 0, scale = FRACUNIT, height = info.height,
		flags = info.flags, flags2 = 0, health = 1}
	game.P_MoveOrigin(mo, x, y, z)
	table.insert(objects, mo)
	return mo
end

function game.A_RotateSpikeBall(mo, var1)
	local centre = mo[var1 == 0 and "target" or "tracer"]
	if not (centre and centre.valid) then return game.P_RemoveMobj(mo) end
	local radius = game.FixedMul(12 * mo.info.speed, mo.scale)
	mo.angle = wrap(mo.angle + game.FixedAngle(mo.info.speed))
	game.P_MoveOrigin(mo, centre.x + game.FixedMul(game.cos(mo.angle), radius),
		centre.y + game.FixedMul(game.sin(mo.angle), radius), centre.z + centre.height // 2)
	mo.movedByTheAction = true
end

--- For a test: prints "> tic text".
function game.say(text) print("> " .. now .. " " .. text) end

--- What a map does with a thing.
function game.place(thingNumber, x, y)
	for objectType, info in pairs(game.mobjinfo) do
		if info.doomednum == thingNumber then return game.P_SpawnMobj(x * FRACUNIT, y * FRACUNIT, 0, objectType) end
	end
	error("no object is thing " .. thingNumber)
end

local function think(mo)
	mo.movedByTheAction = false
	if thinkers[mo.type] then thinkers[mo.type](mo) end
	local state = game.states[mo.info.spawnstate]
	if mo.valid and state.action then state.action(mo, state.var1) end
end

local function describe(tic, mo)
	local isDrawn = mo.sprite and mo.flags2 & game.MF2_DONTDRAW == 0
	print(tic, mo.type, mo.x, mo.y, wrap(mo.angle), int32(mo.scale), mo.flags & game.MF_PAIN ~= 0,
		isDrawn and ("%s:%d:%d"):format(mo.sprite, int32(mo.frame) % 256, int32(mo.frame) // game.FF_TRANS10) or "-",
		mo.movedByTheAction, int32(mo.z), wrap(mo.rollangle or 0))
end

setmetatable(game, {
	__index = function(_, name) error("the game has no " .. name, 2) end,
	__newindex = function(_, name) error("the game does not let a script set the global " .. name, 2) end
})

local script = assert(io.open(arg[1])):read("a")
for literal in script:gsub('%-%-[^\n]*', ""):gmatch("%f[%w_]%d[%w_.]*") do
	assert(literal:match("^0x%x+$") or literal:match("^%d+$") and int32(tonumber(literal)), "the game cannot read " .. literal)
end
assert(load(script .. "\n" .. arg[3], "@" .. arg[1], "t", game))()

for tic = 0, tonumber(arg[2]) - 1 do
    now = tic
	-- What is spawned during a tic thinks in that tic too.
	for _, mo in ipairs(objects) do
		if mo.valid then think(mo) end
	end
	for _, mo in ipairs(objects) do
		if mo.valid then describe(tic, mo) end
	end
end
