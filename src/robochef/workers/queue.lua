-- Every change to the queue is one step of this script, so a process killed at any moment leaves it whole.
-- A step can be sent twice, as a client does when a reply is lost, without harm.
--
--   ticket:ID     hash    one request or batch: its owner, state and outcome
--   user:ID       zset    a user's tickets, scored by when they expire
--   count:NAME    set     the unfinished tickets that count against one limit
--   rate:NAME     string  requests in the current minute
--   rows:ID       list    a batch's rows that no worker has taken
--   answers:ID    hash    a batch's outcomes by row
--   lanes         list    the servers that have batch rows waiting, in turn order
--   lane:NAME     list    one server's batches, in turn order
--   leases        zset    running jobs, scored by when their worker counts as dead
--   results       stream  finished tickets for the bot; reply:ID is the same for one caller who waits
--   totals        hash    counters for the metrics
--
-- Jobs, the interactive queue and the jobs set aside are RQ's own keys.

local step, args = ARGV[1], cjson.decode(ARGV[2])
local call = redis.call
local clock = call('TIME')
local now = clock[1] + clock[2] / 1e6
local waiting, aside = 'rq:queue:' .. RQ_QUEUE, 'rq:failed:' .. RQ_QUEUE
local TRIES, MOST_ASIDE = 3, 100

local function key(...) return QUEUE .. table.concat({...}, ':') end
local function job_key(job) return 'rq:job:' .. job end
local function field(id, name) return call('HGET', key('ticket', id), name) end
local function tally(name, amount) call('HINCRBYFLOAT', key('totals'), name, amount or 1) end

local function read(name)
  local flat, fields = call('HGETALL', name), {}
  for i = 1, #flat, 2 do fields[flat[i]] = flat[i + 1] end
  return fields
end

-- The sets that an unfinished ticket counts in: its user's, its server's and everybody's.
local function counts(id)
  local kind = field(id, 'total') and 'batches' or 'requests'
  return {key('count', kind, 'user', field(id, 'user')), key('count', kind, field(id, 'lane')), key('count', kind)}
end

local function uncount(id)
  for _, name in ipairs(counts(id)) do call('SREM', name, id) end
end

local function expire(id, seconds)
  local index = key('user', field(id, 'user'))
  call('EXPIRE', key('ticket', id), seconds)
  call('EXPIRE', key('answers', id), seconds)
  call('ZADD', index, now + seconds, id)
  call('ZREMRANGEBYSCORE', index, 0, now)
  local last = call('ZRANGE', index, -1, -1, 'WITHSCORES')[2]
  if last ~= 'inf' then call('EXPIREAT', index, math.ceil(last)) end
end

local function announce(id)
  uncount(id)
  expire(id, RESULT_SECONDS)
  call('HSET', key('ticket', id), 'state', 'finished')
  if field(id, 'awaited') == '1' then
    call('XADD', key('reply', id), '*', 'ticket', id)
    call('EXPIRE', key('reply', id), DELIVERED_SECONDS)
  else
    call('HSET', key('ticket', id), 'entry', call('XADD', key('results'), '*', 'ticket', id))
  end
end

local function unannounce(id)
  local entry = field(id, 'entry')
  if entry then
    call('XACK', key('results'), 'bot', entry)
    call('XDEL', key('results'), entry)
  end
  call('DEL', key('reply', id))
end

local function create_job(job, id, data)
  call('HSET', job_key(job), 'data', data, 'origin', RQ_QUEUE, 'status', 'queued', 'result_ttl', 0,
    'ticket', id, 'user', field(id, 'user'))
end

-- Record the one outcome of a job. A second worker that finishes the same job finds it gone.
local function answer(job, ok, outcome)
  local id, row = unpack(call('HMGET', job_key(job), 'ticket', 'row'))
  if not id then return false end
  call('HDEL', job_key(job), 'ticket')
  if call('ZREM', key('leases'), job) == 0 then call('LREM', waiting, 1, job) end
  local ticket = key('ticket', id)
  if call('EXISTS', ticket) == 0 then return true end
  if row then
    call('HSET', key('answers', id), row, outcome)
    call('HSET', ticket, 'updated', now)
    call('HINCRBY', ticket, 'done', 1)
    if not ok then call('HINCRBY', ticket, 'failed', 1) end
    if call('HINCRBY', ticket, 'left', -1) == 0 then announce(id) end
  else
    call('HSET', ticket, 'outcome', outcome)
    tally('requests')
    tally('request_seconds', now - field(id, 'created'))
    announce(id)
  end
  return true
end

-- Jobs whose worker has gone silent return to the front of the queue, or are set aside if that keeps happening.
local function sweep()
  for _, job in ipairs(call('ZRANGEBYSCORE', key('leases'), 0, now)) do
    if tonumber(call('HGET', job_key(job), 'tries') or 0) < TRIES then
      call('ZREM', key('leases'), job)
      call('LPUSH', waiting, job)
      tally('retried')
    else
      answer(job, false, args.gave_up)
      call('HSET', job_key(job), 'status', 'failed')
      call('EXPIRE', job_key(job), RESULT_SECONDS)
      call('ZADD', aside, now + RESULT_SECONDS, job)
      if call('ZCARD', aside) > MOST_ASIDE then call('DEL', job_key(call('ZPOPMIN', aside)[1])) end
      tally('set_aside')
    end
  end
end

local function leave_lane(id)
  local name = field(id, 'lane')
  call('LREM', key('lane', name), 1, id)
  if call('EXISTS', key('lane', name)) == 0 then call('LREM', key('lanes'), 1, name) end
  call('DEL', key('rows', id))
end

-- Servers take turns a row at a time, and so do the batches of one server.
local function next_row()
  local name = call('RPOPLPUSH', key('lanes'), key('lanes'))
  if not name then return false end
  local id = call('RPOPLPUSH', key('lane', name), key('lane', name))
  local row, data = string.match(call('LPOP', key('rows', id)), '^(%d+) (.*)$')
  if call('EXISTS', key('rows', id)) == 0 then leave_lane(id) end
  local job = 'row' .. row .. '-' .. id
  create_job(job, id, data)
  call('HSET', job_key(job), 'row', row)
  call('HSETNX', key('ticket', id), 'started', now)
  return job
end

local function drop(id)
  if field(id, 'id') then
    uncount(id)
    unannounce(id)
    leave_lane(id)
    call('ZREM', key('user', field(id, 'user')), id)
    call('DEL', key('ticket', id), key('answers', id))
  end
  local job = 'request-' .. id
  if call('HEXISTS', job_key(job), 'ticket') == 1 then
    answer(job)
    call('DEL', job_key(job))
  end
end

-- The name of the limit that a new ticket would pass, and the seconds until that changes if they are known.
local function over_limit(id)
  for i, name in ipairs(counts(id)) do
    if call('SCARD', name) >= args.limits[i] then return {({'user', 'server', 'total'})[i], 0} end
  end
  local rates = {key('rate', 'user', args.user), key('rate', args.lane)}
  for i, name in ipairs(rates) do
    if tonumber(call('GET', name) or 0) >= args.rates[i] then
      return {({'user_rate', 'server_rate'})[i], math.max(1, call('TTL', name))}
    end
  end
  for _, name in ipairs(rates) do
    if call('INCR', name) == 1 then call('EXPIRE', name, 60) end
  end
end

local steps = {}

function steps.submit()
  local id, ticket = args.id, key('ticket', args.id)
  if call('EXISTS', ticket) == 1 then return {'known', 0} end
  call('HSET', ticket, 'id', id, 'user', args.user, 'server', args.server, 'lane', args.lane, 'label', args.label,
    'note', args.note, 'awaited', args.awaited and 1 or 0, 'state', 'waiting', 'created', now)
  if args.rows then
    call('HSET', ticket, 'total', #args.rows + #args.unread, 'left', #args.rows,
      'done', #args.unread, 'failed', #args.unread, 'unread', #args.unread)
  end
  local refusal = args.limits and over_limit(id)
  if refusal then
    call('DEL', ticket)
    tally('turned_away')
    return refusal
  end
  for _, name in ipairs(counts(id)) do call('SADD', name, id) end
  call('ZADD', key('user', args.user), 'inf', id)
  call('PERSIST', key('user', args.user))
  call('SET', key('format'), JOB_FORMAT)
  if args.rows then
    call('HSET', key('answers', id), 'lines', args.lines)
    for _, row in ipairs(args.unread) do call('HSET', key('answers', id), row[1], row[2]) end
    for _, row in ipairs(args.rows) do call('RPUSH', key('rows', id), row[1] .. ' ' .. row[2]) end
    if #args.rows == 0 then
      announce(id)
    elseif call('RPUSH', key('lane', args.lane), id) == 1 then
      call('RPUSH', key('lanes'), args.lane)
    end
  else
    create_job('request-' .. id, id, args.data)
    call('RPUSH', waiting, 'request-' .. id)
    call('SADD', 'rq:queues', waiting)
  end
  call('PUBLISH', key('bell'), '')
  return {'accepted', 0}
end

-- The next job and its data, interactive ones first. A worker of another format than the last submitter gets that format.
function steps.claim()
  local format = tonumber(call('GET', key('format')) or JOB_FORMAT)
  if format ~= JOB_FORMAT then return format end
  sweep()
  while true do
    local job = call('LPOP', waiting) or next_row()
    if not job then return false end
    local id, data = unpack(call('HMGET', job_key(job), 'ticket', 'data'))
    if id and field(id, 'id') then
      call('HINCRBY', job_key(job), 'tries', 1)
      call('HSET', key('ticket', id), 'state', 'running')
      call('ZADD', key('leases'), now + args.lease, job)
      return {job, data}
    end
    call('DEL', job_key(job))
  end
end

function steps.renew()
  call('ZADD', key('leases'), 'XX', now + args.lease, args.job)
end

function steps.finish()
  if answer(args.job, args.ending == 'answered', args.outcome) then
    call('DEL', job_key(args.job))
    tally(args.ending)
    tally('work_seconds', args.seconds)
  end
end

function steps.acknowledge()
  local id, state = args.id, field(args.id, 'state')
  if state ~= 'finished' and state ~= 'kept' then return end
  unannounce(id)
  call('HDEL', key('ticket', id), 'entry')
  call('HSET', key('ticket', id), 'state', args.keep and 'kept' or 'delivered')
  if not args.keep then
    call('HDEL', key('ticket', id), 'outcome', 'note')
    call('DEL', key('answers', id))
    expire(id, DELIVERED_SECONDS)
  end
end

function steps.cancel()
  local id = args.id
  local untaken = call('LLEN', key('rows', id))
  if untaken == 0 then return end
  leave_lane(id)
  call('HSET', key('ticket', id), 'cancelled', 1)
  if call('HINCRBY', key('ticket', id), 'left', -untaken) == 0 then announce(id) end
end

function steps.drop()
  drop(args.id)
end

function steps.forget()
  for _, id in ipairs(call('ZRANGE', key('user', args.user), 0, -1)) do drop(id) end
  call('DEL', key('user', args.user))
  for _, registry in ipairs({key('leases'), aside}) do
    for _, job in ipairs(call('ZRANGE', registry, 0, -1)) do
      if call('HGET', job_key(job), 'user') == args.user then
        call('ZREM', registry, job)
        call('DEL', job_key(job))
      end
    end
  end
end

function steps.tickets()
  local ids = args.ids or args.user and call('ZRANGE', key('user', args.user), 0, -1)
    or call('SMEMBERS', key('count', 'batches'))
  local found = {}
  for _, id in ipairs(ids) do
    if field(id, 'id') then found[#found + 1] = cjson.encode(read(key('ticket', id))) end
  end
  return found
end

function steps.status()
  local workers, rows = {}, 0
  for _, name in ipairs(call('SMEMBERS', 'rq:workers:' .. RQ_QUEUE)) do
    local about = call('HGET', name, 'about')
    if about then workers[#workers + 1] = about end
  end
  for _, id in ipairs(call('SMEMBERS', key('count', 'batches'))) do rows = rows + call('LLEN', key('rows', id)) end
  return {workers, cjson.encode({
    waiting = call('LLEN', waiting), running = call('ZCARD', key('leases')), batch_rows = rows,
    undelivered = call('XLEN', key('results')), set_aside = call('ZCOUNT', aside, now, 'inf'),
    bot = call('EXISTS', key('bot')) == 1, job_format = tonumber(call('GET', key('format')) or JOB_FORMAT),
    totals = read(key('totals')),
  })}
end

return steps[step]()
